#include "engine/odds/outlook.h"

#include <gtest/gtest.h>

#include "engine/dice/sources.h"
#include "engine/odds/odds.h"
#include "engine/referee/referee.h"
#include "odds/fights.h"

namespace sekundant {
namespace {

TEST(Outlook, IsWhatSolvingEachPositionGives) {
  // Wounds heal, so the chain has cycles; and a fight that reaches a truce never ends.
  const auto rules = test::rules_from(
      "each fighter starts with:\n  health = 7\nthe fight remembers:\n  truce = no\nout when health <= 0\n"
      "move strike(target: enemy):\n  if not truce:\n    target.health = min(7, target.health - d6 + 2)\n"
      "    if d100 == 1: truce = yes\n    if d100 == 1: draw\n");
  Referee referee(rules, test::lineup_from(*rules, test::two_fighters));
  SeededDice dice("seed");
  referee.start(dice);
  std::vector<Machine> positions;
  for (; referee.choice() != nullptr && positions.size() < 12; referee.follow_tactic(dice))
    positions.push_back(referee.machine());
  ASSERT_GT(positions.size(), 3);
  const std::vector<Outlook> outlooks = outlooks_from(positions, {});
  ASSERT_EQ(outlooks.size(), positions.size());
  for (std::size_t i = 0; i < positions.size(); ++i) {
    const Odds odds = solve(positions[i], {});
    EXPECT_GT(odds.endless.value, 0.001);
    EXPECT_NEAR(outlooks[i][0], odds.wins[0].value, 1e-11);
    EXPECT_NEAR(outlooks[i][1], odds.wins[1].value, 1e-11);
    EXPECT_NEAR(outlooks[i][2], odds.draw.value, 1e-11);
  }
}

}  // namespace
}  // namespace sekundant
