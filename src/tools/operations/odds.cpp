// Looking ahead in a fight file: `odds`, `simulate` and `advise`.
#include "tools/odds_report/odds.h"

#include "base/figures/numerals.h"
#include "base/text/message.h"
#include "tools/design/advice.h"
#include "tools/operations/given_dice.h"
#include "tools/operations/given_fight.h"
#include "tools/operations/operations.h"

namespace sekundant::ops {
namespace {

Odds exact_odds(const Request& request, const Machine& machine, const Effort& effort) try {
  return solve(machine, effort, request.is_set("fractions"));
} catch (const TooLarge& too_large) {
  throw TooLarge(too_large.text + " " +
                 message("calculation.or_sample", request.spelling("exact"), request.spelling("fractions")));
}

Answer odds(Request& request) {
  const GivenFight fight(request, sampling_seed(request));
  const Referee referee = fight.position();
  const Machine& machine = referee.machine();
  const bool is_exact = request.is_set("exact") || request.is_set("fractions");
  request.refuse_together("quick", "exact");
  request.refuse_together("quick", "fractions");
  if (!fight.is_best.empty() && request.is_set("fractions"))
    throw Problem(message("calculation.best_in_decimals"));
  return {calculate(request, [&](const Effort& effort) {
    if (!fight.is_best.empty()) return report_best_odds(referee, fight.is_best, effort);
    const auto report = [&](const Odds& odds) {
      return report_odds(*fight.rules, referee.lineup(), odds, fight.seed);
    };
    if (is_exact) return report(exact_odds(request, machine, effort));
    if (request.is_set("quick")) return report(estimate(machine, fight.seed, effort));
    if (!effort.preview) return report(solve_or_simulate(machine, fight.seed, effort));
    return report(solve_or_simulate(machine, fight.seed, effort, [&](const Odds& rough) {
      effort.preview(
          message("calculation.estimate", percent(rough.margin, 0), wins_in_a_line(referee.lineup(), rough)));
    }));
  })};
}

Answer sampled_odds(Request& request) {
  const std::optional<std::int64_t> fights = request.whole("fights");
  if (const std::int64_t most = request.front_end().limits().fights; fights > most)
    throw TooLarge(message("operations.too_many_fights", most));
  const GivenFight fight(request, sampling_seed(request));
  const Referee referee = fight.position();
  if (!fight.is_best.empty()) throw Problem(message("calculation.best_in_decimals"));
  return {calculate(request, [&](const Effort& effort) {
    return report_odds(*fight.rules, referee.lineup(),
                       fights ? simulate(referee.machine(), *fights, fight.seed, effort)
                              : simulate_within_budget(referee.machine(), fight.seed, effort),
                       fight.seed);
  })};
}

Answer advise(Request& request) {
  const Referee referee = GivenFight(request, sampling_seed(request)).at_choice();
  return {calculate(
      request, [&](const Effort& effort) { return report_advice(referee, effort, request.is_set("quick")); },
      Task::advice)};
}

}  // namespace

Parameter quick_parameter() { return {"quick", Type::yes_no, message("calculation.flag.quick")}; }

std::vector<Operation> odds_operations() {
  using enum Extra;
  const Parameter faces = faces_parameter(message("calculation.flag.past_dice"));
  const Parameter seed = seed_parameter(message("calculation.flag.seed"));
  const Parameter fights("fights", Type::whole, message("calculation.flag.fights"));
  return {
      {{.route = "POST /odds",
        .commands = {{"odds",
                      {states, threads, plot},
                      message("calculation.odds_details"),
                      "odds duel.toml --plot duel.svg"}},
        .summary = message("calculation.odds"),
        .cost = Cost::odds,
        .parameters = {fight_parameter(),
                       {"fractions", Type::yes_no, message("calculation.flag.fractions")},
                       {"exact", Type::yes_no, message("calculation.flag.exact")},
                       quick_parameter(),
                       faces,
                       seed},
        .returns = "Odds"},
       odds},
      {{.route = "POST /simulate",
        .commands = {{"simulate", {threads, plot}, {}, "simulate melee.toml --fights 100000"}},
        .summary = message("calculation.simulate"),
        .cost = Cost::odds,
        .parameters = {fight_parameter(), fights.between(1, most_fights), faces, seed},
        .returns = "Odds"},
       sampled_odds},
      {{.route = "POST /advise",
        .commands = {{"advise",
                      {states, threads, plot, csv},
                      message("design.advise_details"),
                      "advise fight.toml --dice 4"}},
        .summary = message("design.advise"),
        .cost = Cost::odds,
        .parameters = {fight_parameter(), quick_parameter(), faces, seed},
        .returns = "Advice"},
       advise},
  };
}

}  // namespace sekundant::ops
