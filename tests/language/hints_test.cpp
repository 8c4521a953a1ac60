// The commonest mistakes of authors who think in Russian, in Ukrainian or in spreadsheets, and the hints for
// them.
#include <gmock/gmock.h>

#include "engine/language/compile.h"

namespace sekundant {
namespace {

using Advice = std::vector<std::pair<std::string, std::string>>;

Text told_of(const std::string& rules, Diagnostic::Level level = Diagnostic::Level::error) {
  return compile_rules({"my.rules", rules}).report(level);
}

std::string move_with(const std::string& step) {
  return "sheet:\n  сила: 1..10\n  броня: number 0..1\neach fighter starts with:\n  hp = сила + броня\n"
         "formula sum_of(a, b) = a + b\nmove hit:\n  actor.hp = sum_of(1, 2)\n  " +
         step;
}

TEST(CommonMistakes, ThatWouldRunAreWarnedOf) {
  for (const auto& [step, advice] :
       Advice{{"x = max(0,5 * actor.сила)", "two values, 0 and 5. A decimal takes a point: 0.5."},
              {"x = max(1, d6 * 1,05)", "A decimal takes a point: 1.05."},
              {"x = sum_of(d6 * 2,5)", "A decimal takes a point: 2.5."},
              {"x = d4 + actor.сила + 10%", "just the number 0.1, not a share of the other value"},
              {"x = 10% + actor.сила", "write “… * (1 + 10%)”"},
              {"x = actor.сила - 25%", "write “… * (1 - 25%)”"},
              {"actor.hp -= 10%", "write “… *= (1 - 10%)”"},
              {"x = actor.hp <= 50%", "as in “50% * 20”"},
              {"x = d100 <= 30%", "write 30 with no"},
              {"x = 1-4 + actor.сила", "gives −3. For a random number in that range write “d4”"},
              {"x = actor.сила + 3–8", "write “d6 + 2”"}}) {
    EXPECT_THAT(told_of(move_with(step), Diagnostic::Level::warning).in(Language::en),
                testing::HasSubstr(advice));
  }
}

TEST(CommonMistakes, AreNotSeenInSoundFormulas) {
  for (const char* formula : {"max(1,d6,5)", "max(0, 5 * d6)", "max(1,2d6)", "max((1),5)", "d6 * (1 + 10%)",
                              "100% - 5% * d6 - 10%", "100% + actor.броня * 2", "actor.броня + 10%",
                              "actor.броня > 50%", "actor.hp < 50% * 20", "1 - 4", "4-1", "d6*2-3"}) {
    EXPECT_THAT(compile_rules({"my.rules", move_with(std::string("x = ") + formula)}).diagnostics,
                testing::IsEmpty())
        << formula;
  }
}

TEST(CommonMistakes, InStepsGetARemedy) {
  for (const auto& [step, advice] : Advice{{"x = min(4; d6)", "parted by a comma"},
                                           {"x = 1; y = 2", "a line of its own"},
                                           {"x = МИН(4, d6)", "write “min”"},
                                           {"x = мін(4, d6)", "write “min”"},
                                           {"x = IF(d6>5,3,1)", "“if … then … else …”"},
                                           {"x = if(d6>5,3,1)", "“if … then … else …”"},
                                           {"x = floor(0,5 * d6)", "not 2. A decimal takes a point"},
                                           {"x = round(d6 / 2, 0)", "It rounds to a whole number"},
                                           {"x = нет", "write “no”"},
                                           {"x = так", "write “yes”"},
                                           {"if d6 > 3 и d6 > 2: draw", "write “and”"},
                                           {"if d6 > 3 або d6 > 2: draw", "write “or”"},
                                           {"if d6 > 3 && d6 > 2: draw", "write “and”"},
                                           {"if не actor.won: draw", "write “not”"},
                                           {"якщо d6 > 3: draw", "write “if”"},
                                           {"ничья", "write “draw”"},
                                           {"actor побеждает", "write “wins”"},
                                           {"запас сил = 4", ": запас_сил."},
                                           {"actor.запас сил -= 4", ": запас_сил."},
                                           {"x = count(fighters where hp = 0)", "To compare, write “==”"},
                                           {"x = d6 х 2", "To multiply write “*”"},
                                           {"x = d6 : 2", "to divide “/”"},
                                           {"x = 3 // три", "A comment begins with “#”"},
                                           {"if 3 <= d6 <= 5: draw", "“d6 in 3..5”"},
                                           {"if 30%: draw", "“d100 <= 30”"}}) {
    EXPECT_THAT(told_of(move_with(step)).in(Language::en), testing::HasSubstr(advice));
  }
}

TEST(CommonMistakes, InDeclarationsGetARemedy) {
  for (const auto& [rules, advice] :
       Advice{{"out when hp = 0", "write “==”; or “<=”"},
              {"sheet:\n  сила: 1-10", "“whole 1..10”"},
              {"sheet:\n  сила: от 1 до 10", "“whole 1..10”"},
              {"sheet:\n  сила: ціле від 1 до 10", "“whole 1..10”"},
              {"fighters: 2-4", "“2..4”"},
              {"each fighter starts with:\n  запас сил = 4", ": запас_сил."},
              {"move удар левой лапой:\n  draw", ": удар_левой_лапой."},
              {"table t:\n  k  v\n  старший воитель  нет", ": старший_воитель."},
              {"move укус(цель: враг)", "write “enemy”"},
              {"хід укус", "write “move”"}}) {
    EXPECT_THAT(told_of(rules).in(Language::en), testing::HasSubstr(advice));
  }
}

TEST(CommonMistakes, GetNoRemedyThatDoesNotFit) {
  for (const auto& [rules, advice] : Advice{{"sheet:\n  сила = 5", "To compare"},
                                            {move_with("x = ход"), "“move”"},
                                            {move_with("x = d6 to d8"), "“then”"}}) {
    const std::string told = told_of(rules).in(Language::en);
    EXPECT_NE(told, "");
    EXPECT_THAT(told, testing::Not(testing::HasSubstr(advice)));
  }
}

TEST(CommonMistakes, AreMendedWithADecimalPointInEveryLanguage) {
  const Text told = told_of(move_with("x = actor.сила + 10%"), Diagnostic::Level::warning);
  EXPECT_THAT(told.in(Language::ru), testing::HasSubstr("пишите 0.1."));
  EXPECT_THAT(told.in(Language::uk), testing::HasSubstr("пишіть 0.1."));
}

}  // namespace
}  // namespace sekundant
