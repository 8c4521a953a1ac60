// `roll` and `dist`.
#include "tools/odds_report/dice.h"

#include "base/text/message.h"
#include "front/cli/calculation.h"
#include "front/cli/commands.h"
#include "front/cli/given_dice.h"

namespace sekundant::cli {
namespace {

// A shell cuts `roll 2d6 + 1` into words.
DiceExpression expression_in(const Call& call) {
  std::string text;
  for (const std::string& word : call.operands()) text += word + " ";
  return parse_dice(text);
}

void run_roll(Call& call) {
  call.refuse_together("dice", "seed");
  GivenDice dice(call);
  const Report report = report_roll(expression_in(call), dice);
  dice.expect_all_used();
  call.answer(report.json, report.page);
}

void run_dist(Call& call) {
  const DiceExpression expression = expression_in(call);
  deliver(call, report_distribution(expression, distribution_of(expression, call.has("fractions"))));
}

}  // namespace

Command roll_command() {
  return {.name = "roll",
          .operands = "EXPR…",
          .summary = message("calculation.roll"),
          .flags = {{"dice", "FACES", message("calculation.flag.faces")}, sampling_seed_flag()},
          .run = run_roll,
          .details = message("calculation.notation"),
          .example = "roll 4d6kh3+2"};
}

Command dist_command() {
  return {.name = "dist",
          .operands = "EXPR…",
          .summary = message("calculation.dist"),
          .flags = {{"fractions", "", message("calculation.flag.fractions")},
                    plot_flag(),
                    csv_flag(),
                    excel_flag()},
          .run = run_dist,
          .details = message("calculation.notation"),
          .example = "dist 4d6kh3"};
}

}  // namespace sekundant::cli
