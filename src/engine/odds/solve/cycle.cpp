#include "engine/odds/solve/cycle.h"

#include <cmath>
#include <numeric>

#include "base/memory/ceiling.h"
#include "engine/odds/solve/elimination.h"

namespace sekundant::odds {
namespace {

// About 20 seconds, for the default budget of states.
constexpr double work_per_state_of_budget = 5'000;
// Up to this size, elimination is faster than iteration.
constexpr std::size_t small_cycle = 24;
// Iteration stops when this share of the inflow is left. A fight passes through few large components.
constexpr double unsettled_share = 1e-14;
// After each run of so many sweeps, the rate at which the mass leaves tells how many more are needed.
constexpr int sweeps_in_a_run = 200;

// Moves the inflow on, state by state, and leaves in it what has not yet left. True if that is negligible;
// false if fights are so slow to leave that elimination looks better.
bool settle_by_sweeps(Cycle<double>& cycle, std::vector<double>& visits, WorkBudget& budget) {
  std::vector<double>& mass = cycle.inflow;
  const auto size = static_cast<double>(mass.size());
  double before_run = std::accumulate(mass.begin(), mass.end(), 0.0);
  const double negligible = before_run * unsettled_share;
  std::vector<double> departing;
  double entries = 0;
  for (const auto& row : cycle.rows) {
    departing.push_back(row.leaving);
    for (const auto& entry : row.inside) departing.back() += entry.second;
    entries += 2.0 + row.inside.size();
  }
  for (std::int64_t sweep = 1;; ++sweep) {
    for (std::size_t state = 0; state < mass.size(); ++state) {
      const double more = std::exchange(mass[state], 0) / departing[state];
      visits[state] += more;
      for (const auto& [to, chance] : cycle.rows[state].inside) mass[to] += more * chance;
    }
    budget.spend(entries);
    const double left = std::accumulate(mass.begin(), mass.end(), 0.0);
    if (left <= negligible) return true;
    if (sweep % sweeps_in_a_run != 0) continue;
    // Elimination costs about as much as one sweep for each state.
    if (left >= before_run ||
        sweeps_in_a_run * std::log(negligible / left) / std::log(left / before_run) > size)
      return false;
    before_run = left;
  }
}

}  // namespace

WorkBudget::WorkBudget(const Effort& effort) : effort_(effort) {}

void WorkBudget::spend(double work) {
  expect_memory();
  if (effort_.on_work) effort_.on_work(work);
  constexpr double between_reports = 1e7;
  const double before = spent_.fetch_add(work, std::memory_order_relaxed);
  if (std::floor((before + work) / between_reports) == std::floor(before / between_reports)) return;
  effort_.report({Progress::Stage::solving});
  if (before + work > work_per_state_of_budget * effort_.most_states)
    throw TooLarge(message("odds.too_slow"));
}

std::vector<double> visits_in(Cycle<double>& cycle, WorkBudget& budget) {
  std::vector<double> visits(cycle.rows.size());
  if (cycle.rows.size() > small_cycle && settle_by_sweeps(cycle, visits, budget)) return visits;
  const std::vector<double> rest = Elimination<double>(cycle.rows, budget).visits_for(cycle.inflow);
  std::ranges::transform(visits, rest, visits.begin(), std::plus<>());
  return visits;
}

}  // namespace sekundant::odds
