// The graph against the plain machine, on the example fight of every shipped rule set.
#include <gtest/gtest.h>

#include "engine/odds/sample/sampling.h"
#include "odds/fights.h"
#include "support/files.h"

namespace sekundant {
namespace {

TEST(ShippedOdds, AgreeWithThePlainMachine) {
  const Effort effort{.most_states = 60'000, .fallback_fights = 5'000};
  for (const std::string& name : shipped_rule_names()) {
    SCOPED_TRACE(name);
    const Machine machine =
        test::machine_for(shipped_rules(name), test::content_of(PROJECT_ROOT "/examples/" + name + ".toml"));
    const Odds fast = solve_or_simulate(machine, "seed", effort);
    const Odds plain = odds::Sampling(machine, "seed", effort, odds::Method::plain).run(600).odds;
    const double tolerance = 1.7 * (plain.margin + fast.margin);
    EXPECT_NEAR(fast.wins[0].value, plain.wins[0].value, tolerance);
    EXPECT_NEAR(fast.mean_length.value(), plain.mean_length.value(), 0.12 * fast.mean_length.value());
    for (std::size_t i = 0; i < fast.fighters.size(); ++i) {
      EXPECT_NEAR(fast.fighters[i].status[0].value, plain.fighters[i].status[0].value, tolerance);
    }
  }
}

}  // namespace
}  // namespace sekundant
