// Two questions with published answers, written as a game master would write them.
#include <gtest/gtest.h>

#include "support/cli.h"
#include "support/files.h"

namespace sekundant {
namespace {

Document chance_of_first(const std::string& rules, const std::vector<std::string>& flags) {
  const test::Scratch scratch;
  scratch.write("question.rules", rules);
  std::vector<std::string> arguments{
      "odds",
      scratch.write("fight.toml",
                    "rules = \"question.rules\"\nfighter = [{ name = \"A\" }, { name = \"B\" }]"),
      "--json"};
  arguments.insert(arguments.end(), flags.begin(), flags.end());
  return test::run_cli(arguments).json()["win"]["A"];
}

TEST(PublishedQuestions, BestOfFiveAgainstABonusOfTwo) {
  const std::string rules = R"(
each fighter starts with:
    rounds_won = 0
fight:
    each round:
        repeat:
            lead = d20 - (d20 + 2)
        until lead != 0
        taker = if lead > 0 then first(fighters) else last(fighters)
        taker.rounds_won += 1
        if taker.rounds_won == 3: taker wins
)";
  EXPECT_EQ(chance_of_first(rules, {"--fractions"}), "647373624327/2033559215608");
}

TEST(PublishedQuestions, FirstToSixRoundsOfCountedDice) {
  const std::string rules = R"(
each fighter starts with:
    rounds_won = 0
fight:
    each round:
        taker = if 5d6cs<=2 >= 5d6cs<=2 then first(fighters) else last(fighters)
        taker.rounds_won += 1
        if taker.rounds_won == 6: taker wins
)";
  EXPECT_NEAR(std::stod(chance_of_first(rules, {}).text()), 0.818101, 5e-7);
}

}  // namespace
}  // namespace sekundant
