#include <gmock/gmock.h>

#include "support/cli.h"
#include "support/files.h"

namespace sekundant {
namespace {

using testing::HasSubstr;

test::Ran checked(const std::string& rules) {
  const test::Scratch scratch;
  return test::run_cli({"check", scratch.write("my.rules", rules)});
}

TEST(Check, ShowsExpectedBesideActual) {
  const test::Ran ran = checked(R"(
each fighter starts with:
  health = 10 - d6
fight:
  say "Hello."
example "Two rolls":
  fighter = [{ name = "A" }, { name = "B" }]
  dice = [1, 2]
  expect = { A = { health = 9 }, B = { health = 7 }, winner = "none", says = "Goodbye" }
example "One die too many":
  fighter = [{ name = "A" }, { name = "B" }]
  dice = [1, 2, 3]
  expect = { state = "over" }
)");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, testing::ContainsRegex("A: health +9 +9\n"));
  EXPECT_THAT(ran.out, testing::ContainsRegex("B: health +7 +8 ✗"));
  EXPECT_THAT(ran.out, testing::ContainsRegex("winner +none +none\n"));
  EXPECT_THAT(ran.out, HasSubstr("(not in the protocol) ✗"));
  EXPECT_THAT(ran.out, HasSubstr("my.rules:10:9: "));
}

TEST(Check, StopsPlayingExamplesOnceTheyHaveUsedUpTheLimit) {
  // Each takes some 40 million steps, nearly all of them counted for the sum that it writes out.
  std::string rules = "fight:\n  repeat 10000 times:\n    x = if yes then 1 else max(";
  for (int term = 0; term < 400; ++term) rules += "1, ";
  rules += "1)\n";
  for (const char* title : {"1", "2", "3", "4"}) {
    rules.append("example \"").append(title).append("\":\n  fighter = [{ name = 'A' }, { name = 'B' }]\n");
    rules += "  expect = { state = 'over' }\n";
  }
  const test::Ran ran = checked(rules);
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, HasSubstr("✓ The example “3”"));
  EXPECT_THAT(ran.out, HasSubstr("✗ The example “4”"));
  EXPECT_THAT(ran.out, HasSubstr("the limit of 100000000 steps"));
}

TEST(Check, FailsOnAMistakeAndSaysItInTheAuthorsLanguage) {
  const test::Scratch scratch;
  const test::Ran ran =
      test::run_cli({"check", scratch.write("my.rules", "fight:\n  x = сила\n"), "--lang", "ru"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, HasSubstr("my.rules:2:7: Имя «сила» нигде не объявлено."));
}

TEST(Check, WarnsOfWhatTrialFightsReach) {
  const test::Ran division =
      checked("sheet:\n  armour: whole 0..\nfight:\n  x = 10 / first(fighters).armour\n");
  EXPECT_EQ(division.status, 0);
  EXPECT_THAT(division.out, HasSubstr("my.rules:4:7: This formula divides by zero"));
  EXPECT_THAT(division.out, testing::ContainsRegex("fighter #1(, side 1)?: armour 0\n"));

  const test::Ran idle =
      checked("out when no\nmove wait\nmove fly:\n  needs count(fighters) < 2 else \"never\"\n");
  EXPECT_THAT(idle.out, HasSubstr("A fight can stall"));
  EXPECT_THAT(idle.out, HasSubstr("“fly” was never legal"));
}

TEST(Check, SaysWhenNothingCanEndAFight) {
  const test::Ran endless = checked("move wait\n");
  EXPECT_THAT(endless.out, HasSubstr("Nothing in this file can make anyone fall, win or draw"));
  EXPECT_THAT(endless.out, testing::Not(HasSubstr("stall")));
  EXPECT_THAT(checked("move wait:\n  end\nto end:\n  if d6 > 6: draw\n").out, HasSubstr("A fight can stall"));
}

TEST(Check, FailsRulesUnderWhichNoFightCanBePlayed) {
  const test::Ran endless = checked("fight:\n  repeat:\n    quietly: x = 1\n");
  EXPECT_EQ(endless.status, 1);
  EXPECT_THAT(endless.out, HasSubstr("my.rules:2:3: The rules ran for 50000000 steps"));
}

TEST(Check, HasNothingToSayOfSoundRules) {
  EXPECT_THAT(checked("sheet:\n  armour: whole 1..\nfight:\n  x = 10 / first(fighters).armour\n").out,
              testing::Not(HasSubstr("warning")));
}

}  // namespace
}  // namespace sekundant
