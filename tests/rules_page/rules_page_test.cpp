#include <gmock/gmock.h>

#include "base/text/unicode.h"
#include "support/cli.h"
#include "support/files.h"

namespace sekundant {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string described = R"(about "A game of 1812, {not a formula}."
about "Race to {goal|point|points}. Out when {out}."
setting goal: whole 1..9 = 3
sheet:
  rank: ranks "A cub bites for {cub.force}."
table ranks:
  rank force
  cub d4
each fighter starts with:
  health = 7 + goal
out when health <= 2
effect sore for 2 turns "It lasts {sore}."
move bite_hard(target: enemy) "It deals {damage}, and hits on 5.":
  actor.health -= 1
  damage = 2 * actor.rank.force - target.sore
  if d6 >= 5: target.health -= damage
example "A bite":
  fighter = [{ name = "A", rank = "cub" }, { name = "B", rank = "cub" }]
  move = [{ actor = "A", action = "bite_hard", target = "B" }]
  dice = [3, 6]
  expect = { B = { health = 4 } }
)";

std::string run_on(const std::string& rules, std::vector<std::string> command) {
  const test::Scratch scratch;
  command.push_back(scratch.write("my.rules", rules));
  return test::run_cli(command).out;
}

TEST(Rulebook, FillsDescriptionsFromTheRules) {
  const std::string page = run_on(described, {"rules"});
  std::size_t at = 0;
  for (const char* part :
       {"{not a formula}", "Race to 3 points. Out when health ≤ 2.", "A bite", "health = 10 − damage 6 = 4",
        "Bite hard", "It deals 2 × rank’s force − the target’s sore", "Cost: health — 1.", "“offer peace”",
        "It lasts 2.", "A cub bites for d4."}) {
    at = page.find(part, at);
    ASSERT_NE(at, std::string::npos) << part << " in\n" << page;
  }
  EXPECT_THAT(page, Not(HasSubstr("_")));
  EXPECT_THAT(run_on(replace_all(described, "<= 2", "< 0"), {"rules"}), HasSubstr("Out when health < 0."));
}

TEST(Rulebook, EndsWithTheRuleTextInTheReadersLanguage) {
  EXPECT_THAT(run_on(described, {"rules", "--whole", "--lang", "uk"}),
              HasSubstr("вибуває, якщо health <= 2"));
  // It cannot be put into Russian, where "да" is reserved.
  EXPECT_THAT(run_on("move да", {"rules", "--whole", "--lang", "ru"}), HasSubstr("move да"));
}

TEST(Rulebook, ShowsTheFormulasOfRulesThatDescribeNothing) {
  const std::string rules =
      "use \"parts/effects\"\neffect sore\nformula reach = 2 + d4\neach fighter starts with:\n  hp = "
      "reach\nout when hp < 1\nmove wait\n";
  EXPECT_THAT(run_on(rules, {"rules"}),
              AllOf(HasSubstr("Reach = 2 + d4"), HasSubstr("A fighter is out when hp < 1.")));
}

TEST(Rulebook, CheckWarnsOfADescriptionThatHasGoneStale) {
  EXPECT_THAT(
      run_on(described, {"check"}),
      AllOf(HasSubstr("my.rules:1:25: warning: The rules page cannot fill"), Not(HasSubstr("the number"))));
  EXPECT_THAT(run_on(replace_all(described, "d6 >= 5", "d6 >= 4"), {"check"}),
              HasSubstr("has the number 5, and the rules do not"));
}

}  // namespace
}  // namespace sekundant
