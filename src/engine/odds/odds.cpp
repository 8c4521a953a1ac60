#include "engine/odds/odds.h"

#include <algorithm>
#include <atomic>
#include <cmath>

#include "base/text/message.h"
#include "engine/odds/sample/sampling.h"
#include "engine/odds/solve/flow.h"

namespace sekundant {
namespace {

// They give a margin just under 1%.
constexpr std::int64_t fights_for_estimate = 10'000;

Odds sampled(const Machine& machine, const std::string& seed, const Effort& effort, std::int64_t fights) {
  odds::Sampling sampling(machine, seed, effort);
  return sampling.run(sampling.affordable(std::min(fights, effort.fallback_fights)));
}

// Calls `when_slow` once, if solving takes more than a moment. That may give it up by throwing TooLarge.
Odds solve_or_sample(const Machine& machine, const std::string& seed, const Effort& effort,
                     std::int64_t fights, const std::function<void()>& when_slow) {
  std::atomic<double> spent = 0;
  Effort watched = effort;
  watched.on_work = [&](double work) {
    const double before = spent.fetch_add(work, std::memory_order_relaxed);
    if (before <= moment_of_work && before + work > moment_of_work) when_slow();
  };
  Odds odds;
  if (const auto why_sampled = why_too_large([&] { odds = solve(machine, watched); })) {
    odds = sampled(machine, seed, effort, fights);
    odds.why_sampled = *why_sampled;
  }
  return odds;
}

}  // namespace

// The interval is widest for an even chance: 1.96 × √(½ × ½ ÷ fights).
double margin_of(std::int64_t fights) { return std::min(1.0, 0.98 / std::sqrt(static_cast<double>(fights))); }

Odds solve(const Machine& machine, const Effort& effort, bool fractions) {
  odds::Graph graph(machine, odds::Choices::by_tactic, fractions, effort.on_work);
  return odds::odds_of_chain(odds::explore(graph, effort), graph, machine, effort);
}

Odds simulate(const Machine& machine, std::int64_t fights, const std::string& seed, const Effort& effort) {
  if (fights < 1 || fights > most_fights) throw Problem(message("odds.bad_fights", fights, most_fights));
  return odds::Sampling(machine, seed, effort).run(fights);
}

Odds simulate_within_budget(const Machine& machine, const std::string& seed, const Effort& effort) {
  return sampled(machine, seed, effort, effort.fallback_fights);
}

Odds estimate(const Machine& machine, const std::string& seed, const Effort& effort) {
  std::atomic<bool> is_given_up = false;
  Odds odds = solve_or_sample(machine, seed, effort, fights_for_estimate, [&] {
    is_given_up = true;
    throw TooLarge(message("odds.not_quick"));
  });
  odds.is_provisional = is_given_up;
  if (is_given_up) odds.why_sampled = message("odds.not_quick");
  return odds;
}

Odds solve_or_simulate(const Machine& machine, const std::string& seed, const Effort& effort,
                       const std::function<void(const Odds&)>& meanwhile) {
  return solve_or_sample(machine, seed, effort, effort.fallback_fights, [&] {
    if (meanwhile) meanwhile(sampled(machine, seed, effort, fights_for_estimate));
    odds::Sampling(machine, seed, effort).expect_states_within(effort.most_states);
  });
}

}  // namespace sekundant
