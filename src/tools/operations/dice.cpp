// `roll` and `dist`.
#include "tools/odds_report/dice.h"

#include "base/text/message.h"
#include "engine/odds/effort.h"
#include "tools/operations/given_dice.h"
#include "tools/operations/operations.h"

namespace sekundant::ops {
namespace {

DiceExpression expression_in(Request& request) {
  DiceExpression expression =
      request.place("expression").blame([&] { return parse_dice(request.text("expression")); });
  for (const Text& warning : expression.warnings) request.warn(warning);
  return expression;
}

Answer roll_once(Request& request) {
  request.refuse_together("dice", "seed");
  GivenDice dice(request, seed_in(request));
  Answer answer{report_roll(expression_in(request), dice)};
  dice.expect_all_used();
  return answer;
}

Answer distribution(Request& request) {
  const DiceExpression expression = expression_in(request);
  return {calculate(request, [&](const Effort& effort) {
    effort.report({});
    const Distribution found = distribution_of(expression, request.is_set("fractions"));
    if (const std::int64_t most = request.front_end().limits().outcomes; std::ssize(found.outcomes) > most)
      throw TooLarge(message("operations.too_many_results", most));
    return report_distribution(expression, found);
  })};
}

}  // namespace

std::vector<Operation> dice_operations() {
  const Parameter expression =
      Parameter("expression", Type::text, "Dice, such as 4d6kh3 + 2").required().as_operand("EXPR…");
  return {
      {{.route = "POST /roll",
        .commands = {{"roll", {}, message("calculation.notation"), "roll 4d6kh3+2"}},
        .summary = message("calculation.roll"),
        .cost = Cost::playing,
        .parameters = {expression, faces_parameter(message("calculation.flag.faces")),
                       seed_parameter(message("calculation.flag.seed"))},
        .returns = "PlainRoll"},
       roll_once},
      {{.route = "POST /dist",
        .commands = {{"dist", {Extra::plot, Extra::csv}, message("calculation.notation"), "dist 4d6kh3"}},
        .summary = message("calculation.dist"),
        .cost = Cost::odds,
        .parameters = {expression, {"fractions", Type::yes_no, message("calculation.flag.fractions")}},
        .returns = "Distribution"},
       distribution},
  };
}

}  // namespace sekundant::ops
