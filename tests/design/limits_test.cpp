#include <gmock/gmock.h>

#include "design/balance.h"
#include "design/variable.h"
#include "odds/fights.h"
#include "support/problems.h"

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

}  // namespace
}  // namespace sekundant
