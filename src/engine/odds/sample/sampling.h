// Runs many fights on several threads. A fight's dice depend only on the seed and its number.
//
// A long run of a small fight walks its Markov chain (chain_walk.h). Otherwise each thread has a Runner,
// which specialises the program (specialiser.h) to a residual (residual.h), interprets that, and translates
// it to machine code once that pays.
//
// Invariant: threads add up only whole numbers, so the result is the same however the fights are shared out.
#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "engine/odds/odds.h"
#include "engine/odds/sample/runner.h"
#include "engine/odds/tally.h"

namespace sekundant::odds {

class Sampling {
 public:
  Sampling(const Machine& machine, const std::string& seed, const Effort& effort);

  Odds run(std::int64_t fights);
  // That many, or fewer if they would take more work than the effort allows.
  std::int64_t affordable(std::int64_t fights);
  // Whether so many different positions turn up in mid-fight that there must be more than that many in all.
  bool has_more_states_than(std::int64_t states);
  // Throws TooLarge if so, long before a solver would have found that out.
  void expect_states_within(std::int64_t states);

 private:
  struct Trial {
    double work = 1;  // Both are for one fight, on average.
    double ticks = 0;
  };
  const Trial& trial();
  std::uint64_t dice_of(std::int64_t fight) const;
  Odds run_one_by_one(std::int64_t fights);
  std::optional<Odds> walk_chain(std::int64_t fights);
  // Calls run_batch(thread, first, end), which returns its work. Threads are numbered from 0.
  void for_each_batch(std::int64_t fights, const auto& run_batch);
  // Calls visit(thread, result).
  void for_each_fight(std::int64_t fights, int most_ticks, const auto& visit);

  Plan plan_;
  std::uint64_t key_;
  const Effort& effort_;
  std::deque<Runner> runners_;  // By thread.
  std::optional<Trial> trial_;
  std::atomic<std::int64_t> fights_begun_ = 0;
  std::int64_t fights_wanted_ = 0;
};

}  // namespace sekundant::odds
