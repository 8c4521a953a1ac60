// What is particular to compiled fights: fractions in words, registers that share cells, and falling back.
#include <gmock/gmock.h>

#include "engine/odds/odds.h"
#include "odds/engines.h"
#include "odds/fights.h"
#include "support/problems.h"

namespace sekundant {
namespace {

using ::testing::HasSubstr;

std::string crowd(int fighters) {
  std::string toml;
  for (int i = 0; i < fighters; ++i) {
    toml += "[[fighter]]\nname = 'F" + std::to_string(i) + "'\nside = 'S" + std::to_string(i % 2) +
            "'\nmight = " + std::to_string(3 + i % 5) + ".5\nblow = '" +
            (i % 3 == 0 ? "2d4kh1 + 1" : "d6 / 2") + "'\n";
  }
  return toml;
}

// The statement is done in each of six rounds, for a fighter `one` whom the dice and the state pick.
Machine doing(const std::string& statement, int fighters) {
  return test::machine_for(
      test::rules_from("sheet:\n  might: number\n  blow: dice\neach fighter starts with:\n  heat = might\n"
                       "the fight starts with:\n  a = 1\n  b = 2\nfight:\n  repeat 6 times:\n"
                       "    for each some in fighters where d3 == 1: some.heat += 1\n"
                       "    one = fighters with most heat\n    " +
                       statement + "\n"),
      crowd(fighters));
}

TEST(Residual, DoesEveryKindOfArithmeticAsThePlainMachineDoes) {
  for (const std::string statement : {
           "a += floor((d20 - 10) / 3) + ceil((d20 - 10) / 4) + round((d20 - 10) / 6)",
           "a += round((d20 - 10) / 5) + floor((d20 - 10) / 8) + abs(d8 - 4.5)",
           "a = min(a + d6 / 3, 2.5) + max(d6 / 7, b / 4)",
           "one.heat = one.heat / 2 + one.might",
           "one.heat = one.heat * 0.99 - a / d6",
           "a = (a + d4 / 2) * (d4 / 3)",
           "a += if d10 / 4 < 1.3 or 1.6 <= d10 / 3 or d6 / 2 == d6 / 3 then 1 else 0",
           "a += if one.heat / d6 > 1 then one.blow else (d3)d(d6) + 13d6 + 3d(b) + 4dF",
           "a += {d6, d8 / 2, b}kh2 + 3d6!kh2",
           "old = a\n    a = b + d2\n    b = old",
           "old = one.heat\n    first(fighters).heat -= d4\n    one.heat -= 1\n    a += old",
           "was = a < b\n    a = d6\n    b = d6\n    if was: one.heat -= a",
       }) {
    // Twelve fighters each get their own code, and more share it.
    for (const int fighters : {2, 14}) {
      SCOPED_TRACE(statement + ", " + std::to_string(fighters));
      EXPECT_EQ(test::expect_same_fights(doing(statement, fighters), 60), 0);
    }
  }
}

TEST(Residual, LeavesToThePlainMachineWhatOverflowsOnlyInItsWords) {
  const Machine machine = doing("a = (d2 * 1000000 * 1000000 * 1000000 + 1 / 7 * 7 * d2 / 64 * 64) * 2", 2);
  const Machine scaled = doing("a = max(d2 * 1000000 * 1000000 * 1000000, d6 / 64)", 2);
  test::expect_same_fights(machine, 20);
  EXPECT_GT(test::expect_same_fights(scaled, 20), 0);
}

TEST(Residual, PointsAtAFaultThatAFightReaches) {
  const auto fault_of = [](const std::string& statement) {
    return test::problem_of([&] { simulate(doing(statement, 2), 20'000, "seed", {}); });
  };
  EXPECT_THAT(fault_of("a += floor(6 / (d10000 - 1))"),
              testing::AllOf(HasSubstr("zero"), HasSubstr("d10000 - 1")));
  EXPECT_THAT(fault_of("a += d(d10000 - 1)"), HasSubstr("d10000 - 1"));
  EXPECT_THAT(fault_of("a += first(fighters where heat < 6).heat"), HasSubstr("heat < 6"));
  EXPECT_THAT(fault_of("a *= 1000 * d1000"), HasSubstr("too large"));
}

}  // namespace
}  // namespace sekundant
