#include "odds/solve/cycle.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <queue>

#include "text/message.h"

namespace sekundant::odds {
namespace {

// About a minute, for the default budget of states.
constexpr double work_per_state_of_budget = 10'000;
// Up to this size, elimination is faster than iteration.
constexpr std::size_t small_cycle = 24;
// Iteration stops when this share of the inflow is left. A fight passes through few large components.
constexpr double unsettled_share = 1e-14;
// A component that is still unsettled after so many sweeps is one that fights are slow to leave.
constexpr int patient_sweeps = 400;
// The memory that elimination may fill, in entries of about 24 bytes.
constexpr double most_fill = 1.2e7;

// Takes the states out one at a time, the least connected first, and joins their neighbours directly.
template <typename Real>
class Elimination {
 public:
  Elimination(Cycle<Real>& cycle, Allowance& allowance)
      : rows_(cycle.rows),
        visits_(cycle.inflow),
        allowance_(allowance),
        sources_(rows_.size()),
        gone_(rows_.size()),
        places_(rows_.size(), -1) {
    for (std::uint32_t from = 0; from < rows_.size(); ++from) {
      const auto given = std::exchange(rows_[from].inside, {});
      add_to_row(from, given, Real(1));
    }
  }

  std::vector<Real> solve() {
    using Rank = std::pair<std::size_t, std::uint32_t>;
    std::priority_queue<Rank, std::vector<Rank>, std::greater<>> queue;
    const auto rank = [&](std::uint32_t state) {
      return Rank{sources_[state].size() * rows_[state].inside.size(), state};
    };
    for (std::uint32_t state = 0; state < rows_.size(); ++state) queue.push(rank(state));
    while (!queue.empty()) {
      const auto [was, state] = queue.top();
      queue.pop();
      std::erase_if(sources_[state], [&](std::uint32_t source) { return gone_[source] != 0; });
      if (rank(state).first > was) {
        queue.push(rank(state));
      } else {
        eliminate(state);
      }
    }
    for (auto debt = debts_.rbegin(); debt != debts_.rend(); ++debt)
      visits_[debt->to] += visits_[debt->from] * debt->factor;
    return std::move(visits_);
  }

 private:
  using Entries = std::vector<std::pair<std::uint32_t, Real>>;
  struct Debt {
    std::uint32_t to;
    std::uint32_t from;
    Real factor;
  };

  void add_to_row(std::uint32_t from, const Entries& entries, const Real& factor) {
    Entries& row = rows_[from].inside;
    for (std::size_t i = 0; i < row.size(); ++i) places_[row[i].first] = static_cast<int>(i);
    double work = 2.0 * row.size();
    for (const auto& [to, chance] : entries) {
      if (to == from) continue;
      if (places_[to] < 0) {
        places_[to] = static_cast<int>(row.size());
        row.emplace_back(to, 0);
        sources_[to].push_back(from);
        fill_ += std::sqrt(cost_of(chance));
      }
      Real& entry = row[places_[to]].second;
      entry += factor * chance;
      work += 3 * cost_of(entry);
    }
    for (const auto& entry : row) places_[entry.first] = -1;
    allowance_.spend(work);
    if (fill_ > most_fill) throw TooLarge(message("odds.too_slow"));
  }

  void eliminate(std::uint32_t state) {
    gone_[state] = 1;
    const Entries onward = std::exchange(rows_[state].inside, {});
    Real departing = rows_[state].leaving;
    for (const auto& entry : onward) departing += entry.second;
    visits_[state] /= departing;
    for (const auto& [to, chance] : onward) visits_[to] += visits_[state] * chance;
    for (const std::uint32_t from : sources_[state]) {
      Entries& row = rows_[from].inside;
      const auto entry = std::ranges::find(row, state, &Entries::value_type::first);
      const Real factor = entry->second / departing;
      row.erase(entry);
      rows_[from].leaving += factor * rows_[state].leaving;
      add_to_row(from, onward, factor);
      debts_.push_back({state, from, factor});
    }
  }

  std::vector<typename Cycle<Real>::Row>& rows_;
  std::vector<Real>& visits_;
  Allowance& allowance_;
  std::vector<std::vector<std::uint32_t>> sources_;
  std::vector<char> gone_;
  std::vector<int> places_;
  std::vector<Debt> debts_;
  double fill_ = 0;
};

// Moves the inflow on, state by state, and leaves in it what has not yet left. True if that is negligible.
bool settle_by_sweeps(Cycle<double>& cycle, std::vector<double>& visits, Allowance& allowance) {
  std::vector<double>& mass = cycle.inflow;
  const double negligible = std::accumulate(mass.begin(), mass.end(), 0.0) * unsettled_share;
  std::vector<double> departing;
  double entries = 0;
  for (const auto& row : cycle.rows) {
    departing.push_back(row.leaving);
    for (const auto& entry : row.inside) departing.back() += entry.second;
    entries += 2.0 + row.inside.size();
  }
  for (int sweep = 0; sweep < patient_sweeps; ++sweep) {
    for (std::size_t state = 0; state < mass.size(); ++state) {
      const double more = std::exchange(mass[state], 0) / departing[state];
      visits[state] += more;
      for (const auto& [to, chance] : cycle.rows[state].inside) mass[to] += more * chance;
    }
    allowance.spend(entries);
    if (std::accumulate(mass.begin(), mass.end(), 0.0) <= negligible) return true;
  }
  return false;
}

}  // namespace

Allowance::Allowance(const Effort& effort) : effort_(effort) {}

void Allowance::spend(double work) {
  constexpr double between_reports = 1e7;
  spent_ += work;
  if (spent_ - reported_ < between_reports) return;
  reported_ = spent_;
  effort_.report({Progress::Stage::solving});
  if (spent_ > work_per_state_of_budget * effort_.most_states) throw TooLarge(message("odds.too_slow"));
}

// Keeping a fraction in lowest terms takes a greatest common divisor, which is what costs.
double cost_of(const mpq_class& value) {
  const auto words = static_cast<double>(mpz_size(value.get_den_mpz_t()));
  return 50 + 40 * words * std::sqrt(words);
}

std::vector<double> visits_in(Cycle<double>& cycle, Allowance& allowance) {
  if (cycle.rows.size() <= small_cycle) return Elimination(cycle, allowance).solve();
  std::vector<double> visits(cycle.rows.size());
  if (settle_by_sweeps(cycle, visits, allowance)) return visits;
  const std::vector<double> rest = Elimination(cycle, allowance).solve();
  std::ranges::transform(visits, rest, visits.begin(), std::plus<>());
  return visits;
}

std::vector<mpq_class> visits_in(Cycle<mpq_class>& cycle, Allowance& allowance) {
  return Elimination(cycle, allowance).solve();
}

}  // namespace sekundant::odds
