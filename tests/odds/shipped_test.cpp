// The example fight of every shipped rule set, in every way that it can be worked out.
#include <gtest/gtest.h>

#include "engine/odds/odds.h"
#include "odds/engines.h"
#include "odds/fights.h"
#include "support/files.h"

namespace sekundant {
namespace {

Machine example_of(const std::string& name) {
  return test::machine_for(shipped_rules(name), test::content_of(PROJECT_ROOT "/examples/" + name + ".toml"));
}

TEST(ShippedOdds, CompiledFightsAreThoseOfThePlainMachine) {
  for (const std::string& name : shipped_rule_names()) {
    SCOPED_TRACE(name);
    EXPECT_EQ(test::expect_same_fights(example_of(name), 150, 8'000'000), 0);
  }
}

TEST(ShippedOdds, SamplingAgreesWithTheSolver) {
  int solved = 0;
  for (const std::string& name : shipped_rule_names()) {
    SCOPED_TRACE(name);
    const Machine machine = example_of(name);
    const Odds exact = estimate(machine, "seed", {.fallback_fights = 1});
    if (!exact.is_exact()) continue;
    ++solved;
    // The longer run walks the chain, where that is small.
    for (const int fights : {10'000, 100'000}) {
      const Odds sampled = simulate(machine, fights, "seed", {});
      EXPECT_NEAR(sampled.wins[0].value, exact.wins[0].value, 2 * sampled.margin);
      EXPECT_NEAR(sampled.mean_length.value(), exact.mean_length.value(), 0.04 * exact.mean_length.value());
      for (std::size_t i = 0; i < exact.fighters.size(); ++i)
        EXPECT_NEAR(sampled.fighters[i].status[0].value, exact.fighters[i].status[0].value,
                    2 * sampled.margin);
    }
  }
  EXPECT_GE(solved, 6);
}

}  // namespace
}  // namespace sekundant
