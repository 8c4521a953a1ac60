#include "engine/odds/odds.h"

#include <algorithm>

#include "base/memory/ceiling.h"
#include "base/text/message.h"
#include "engine/odds/sample/sampling.h"
#include "engine/odds/solve/flow.h"

namespace sekundant {

Odds solve(const Machine& machine, const Effort& effort, bool fractions) {
  odds::Graph graph(machine, odds::Choices::by_tactic, fractions);
  return odds::odds_of_chain(odds::explore(graph, effort), graph, machine, effort);
}

Odds simulate(const Machine& machine, std::int64_t fights, const std::string& seed, const Effort& effort) {
  if (fights < 1 || fights > most_fights) throw Problem(message("odds.bad_fights", fights, most_fights));
  return odds::Sampling(machine, seed, effort).run(fights).odds;
}

Odds simulate_within_budget(const Machine& machine, const std::string& seed, const Effort& effort) {
  // A trial run tells how much work a fight is, in a way that does not depend on the clock.
  constexpr std::int64_t trial_fights = 200;
  constexpr double work_of_usual_fight = 1000;
  // On the plain machine a fight that is cut off takes the better part of a second.
  constexpr std::int64_t probe_fights = 8;
  odds::Sampling sampling(machine, seed, effort);
  Odds probe = sampling.run(probe_fights).odds;
  if (probe.endless.value == 1 && sampling.method() == odds::Method::plain) return probe;
  const odds::Sampled trial = sampling.run(std::min(trial_fights, effort.fallback_fights));
  const double share = std::min(1.0, work_of_usual_fight / trial.work_per_fight);
  return sampling.run(std::max(trial.odds.fights, static_cast<std::int64_t>(share * effort.fallback_fights)))
      .odds;
}

Odds solve_or_simulate(const Machine& machine, const std::string& seed, const Effort& effort) {
  Text why_sampled;
  try {
    return solve(machine, effort);
  } catch (const TooLarge& too_large) {
    why_sampled = too_large.text;
  } catch (const OverCeiling& over) {
    why_sampled = over.text();
  }
  Odds odds = simulate_within_budget(machine, seed, effort);
  odds.why_sampled = why_sampled;
  return odds;
}

}  // namespace sekundant
