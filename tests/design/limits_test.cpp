#include <gmock/gmock.h>

#include "engine/dice/sources.h"
#include "engine/referee/referee.h"
#include "odds/fights.h"
#include "support/cli.h"
#include "support/files.h"
#include "support/problems.h"
#include "tools/design/balance.h"
#include "tools/design/fit.h"
#include "tools/design/variable.h"

namespace sekundant {
namespace {

using ::testing::HasSubstr;

Study coin_toss() {
  const auto program = test::rules_from(
      "setting stake: whole 0.. = 1\nfight:\n    if d2 <= stake:\n        first(fighters) wins\n    "
      "last(fighters) wins\n");
  return {program, test::lineup_from(*program, test::two_fighters)};
}

TEST(DesignLimits, Variants) {
  EXPECT_EQ(read_variable(coin_toss(), "stake=1..2000").levels.size(), most_variants);
  EXPECT_THAT(test::problem_of([] { read_variable(coin_toss(), "stake=0..2000"); }), HasSubstr("limit"));
}

TEST(DesignLimits, Roster) {
  Study study = coin_toss();
  while (study.lineup.fighters.size() < largest_balanced_roster) {
    const std::string name = std::to_string(study.lineup.fighters.size());
    study.lineup.fighters.push_back({name, name});
  }
  EXPECT_EQ(balance(study, {}).cells[99][0].win, 0.5);
  study.lineup.fighters.push_back({"One more", "One more"});
  EXPECT_THAT(test::problem_of([&] { balance(study, {}); }), HasSubstr("limit"));
}

TEST(DesignLimits, WaysToMakeOneMove) {
  const auto options_among = [](int first, int second) {
    const auto words = [](const std::string& stem, int count) {
      std::string text = stem + "0";
      for (int i = 1; i < count; ++i) text += " or " + stem + std::to_string(i);
      return text;
    };
    const auto program = test::rules_from("move pick(row: " + words("r", first) +
                                          ", column: " + words("c", second) + "):\n    actor wins\n");
    Referee referee(program, test::lineup_from(*program, test::two_fighters));
    ScriptedDice no_dice({});
    referee.start(no_dice);
    return advise(referee.machine(), {}).options.size();
  };
  EXPECT_EQ(options_among(40, 50), 2000U);
  EXPECT_THAT(test::problem_of([&] { options_among(29, 69); }), HasSubstr("limit is 2"));
}

TEST(DesignLimits, SidesFittedToAFight) {
  const auto fitted_for = [](int face) {
    const auto program =
        test::rules_from("setting blow: dice = 1d6\nfight:\n    if blow >= " + std::to_string(face) +
                         ":\n        first(fighters) wins\n");
    const Study study{program, test::lineup_from(*program, test::two_fighters)};
    return fit_to_fight(study, "", Number(1) / 10'000, 1, {}).json["best"].text();
  };
  EXPECT_EQ(fitted_for(1000), "1d1000");
  EXPECT_THAT(test::problem_of([&] { fitted_for(1001); }), HasSubstr("a few more up to 1000"));
}

TEST(DesignLimits, Flags) {
  const std::string duel = test::project_path("examples/hussar-blade.toml");
  const auto expect_limit = [](std::vector<std::string> command, std::int64_t most) {
    command.push_back(std::to_string(most));
    EXPECT_EQ(test::run_cli(command).status, 0) << command[0];
    command.back() = std::to_string(most + 1);
    const test::Ran refused = test::run_cli(command);
    EXPECT_EQ(refused.status, 2) << command[0];
    EXPECT_THAT(refused.err, HasSubstr(command[command.size() - 2]));
  };
  expect_limit({"odds", duel, "--states"}, 100'000'000);
  expect_limit({"odds", duel, "--threads"}, most_threads);
  expect_limit({"fit", "--like", "4d6", "--count"}, most_fitted_dice);
}

}  // namespace
}  // namespace sekundant
