// `odds` and `simulate`.
#include "tools/odds_report/odds.h"

#include "base/text/message.h"
#include "front/cli/calculation.h"
#include "front/cli/commands.h"
#include "front/cli/position.h"
#include "tools/design/advice.h"

namespace sekundant::cli {
namespace {

void run_odds(Call& call) {
  const Position position = load_position(call);
  const Machine& machine = position.referee.machine();
  if (!position.is_best.empty()) {
    if (call.has("fractions")) throw Problem(message("calculation.best_in_decimals"));
    return deliver(call, calculate_with(call, [&](const Effort& effort) {
                     return report_best_odds(machine, position.referee.lineup(), position.is_best, effort);
                   }));
  }
  const Odds odds = calculate_with(call, [&](const Effort& effort) {
    if (!call.has("exact") && !call.has("fractions"))
      return solve_or_simulate(machine, position.seed, effort);
    try {
      return solve(machine, effort, call.has("fractions"));
    } catch (const TooLarge& too_large) {
      throw TooLarge(too_large.text + " " + message("calculation.raise_budget"));
    }
  });
  deliver(call, report_odds(machine.program(), position.referee.lineup(), odds, position.seed));
}

void run_simulate(Call& call) {
  const std::optional<std::int64_t> fights = call.whole("fights", 1, most_fights);
  const Position position = load_position(call);
  if (!position.is_best.empty()) throw Problem(message("calculation.best_in_decimals"));
  const Machine& machine = position.referee.machine();
  const Odds odds = calculate_with(call, [&](const Effort& effort) {
    return fights ? simulate(machine, *fights, position.seed, effort)
                  : simulate_within_budget(machine, position.seed, effort);
  });
  deliver(call, report_odds(machine.program(), position.referee.lineup(), odds, position.seed));
}

}  // namespace

Command odds_command() {
  return {.name = "odds",
          .operands = "FIGHT",
          .summary = message("calculation.odds"),
          .flags = {{"fractions", "", message("calculation.flag.fractions")},
                    {"exact", "", message("calculation.flag.exact")},
                    states_flag(),
                    past_dice_flag(),
                    sampling_seed_flag(),
                    threads_flag(),
                    plot_flag()},
          .run = run_odds,
          .details = message("calculation.odds_details"),
          .example = "odds duel.toml --plot duel.svg"};
}

Command simulate_command() {
  return {.name = "simulate",
          .operands = "FIGHT",
          .summary = message("calculation.simulate"),
          .flags = {{"fights", "N", message("calculation.flag.fights", Effort().fallback_fights)},
                    past_dice_flag(),
                    sampling_seed_flag(),
                    threads_flag(),
                    plot_flag()},
          .run = run_simulate,
          .example = "simulate melee.toml --fights 100000"};
}

}  // namespace sekundant::cli
