// The ways of running a sampled fight, against each other on the same dice.
#pragma once

#include <gtest/gtest.h>

#include "engine/odds/sample/runner.h"

namespace sekundant::test {

// The compiled ways are first warmed up, so that machine code has been made. Returns how many of the fights
// they left to the plain machine.
inline std::int64_t expect_same_fights(const Machine& machine, int fights,
                                       std::int64_t warming_work = 600'000) {
  const odds::Plan plan(machine);
  const odds::Watch watch = [](std::int64_t /*work*/) {};
  odds::Runner plain(plan, odds::Engine::plain, watch);
  odds::Runner interpreter(plan, odds::Engine::interpreter, watch);
  odds::Runner machine_code(plan, odds::Engine::machine_code, watch);
  for (std::int64_t work = 0; work < warming_work;) work += machine_code.run(~work).work;
  for (int fight = 0; fight < fights && !::testing::Test::HasFailure(); ++fight) {
    const std::uint64_t dice = odds::mix_hash(1, fight);
    const odds::FightResult& expected = plain.run(dice);
    for (odds::Runner* runner : {&interpreter, &machine_code}) {
      const odds::FightResult& result = runner->run(dice);
      EXPECT_EQ(result.is_over, expected.is_over) << "fight " << fight;
      EXPECT_EQ(result.ticks, expected.ticks) << "fight " << fight;
      for (std::size_t i = 0; expected.is_over && i < expected.readings.size(); ++i) {
        EXPECT_EQ(result.readings[i].constant.to_string(), expected.readings[i].constant.to_string())
            << "fight " << fight << ", reading " << i;
      }
    }
  }
  return interpreter.plain_fights() + machine_code.plain_fights();
}

}  // namespace sekundant::test
