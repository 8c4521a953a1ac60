// How a fight comes out: exactly, or by sampling. Both go on from a machine that stands at the start of a
// fight or anywhere that the referee has stopped it, and let the fighters' tactics choose.
//
//   graph/   specialises the program to one fight's sheets: a graph of tests, merged rolls and updates
//   solve/   walks that graph to list the states of a Markov chain, and solves the chain
//   game/    the same where choices are open, by value iteration
//   sample/  plays many fights instead
//   dist/    the exact distribution of one roll
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/odds/effort.h"
#include "engine/odds/probability.h"
#include "engine/program/machine.h"

namespace sekundant {

// Counts are kept in doubles when they are reported, and this many take days.
inline constexpr std::int64_t most_fights = 1'000'000'000'000;

struct Odds {
  // The final values of one pool, ascending, in the fights that end.
  using PoolOutcomes = std::vector<Outcome>;
  struct Fighter {
    std::array<Probability, 4> status;  // By Status.
    std::vector<PoolOutcomes> pools;    // By Program::pools.
  };

  std::vector<Probability> wins;  // By side.
  Probability draw;
  // When sampled: the fights that were still going at the referee's limit on length.
  Probability endless;
  std::vector<Fighter> fighters;
  std::vector<PoolOutcomes> shared_pools;
  // In rounds or moves from here on. None if the fight may never end.
  std::optional<double> mean_length;

  std::int64_t states = 0;      // Of an exact answer.
  std::int64_t fights = 0;      // Of a sampled one.
  double margin = 0;            // Of a 95% interval, for any one chance.
  Text why_sampled;             // Where an exact answer was tried first.
  bool is_provisional = false;  // More time would give a better answer.

  bool is_exact() const { return fights == 0; }
};

// Of a 95% interval, for any one chance from so many fights.
double margin_of(std::int64_t fights);

// Throws TooLarge if the fight is over the effort's budget, and a Problem at any fault that the rules can
// reach.
Odds solve(const Machine& machine, const Effort& effort, bool fractions = false);

// One seed gives one result, whatever the number of threads.
Odds simulate(const Machine& machine, std::int64_t fights, const std::string& seed, const Effort& effort);

// The effort's number of fights, or fewer if they are long or crowded.
Odds simulate_within_budget(const Machine& machine, const std::string& seed, const Effort& effort);

// Exact if that takes a moment, and else sampled to ±1%, as far as the effort's work allows.
Odds estimate(const Machine& machine, const std::string& seed, const Effort& effort);

// Exact where the budget allows, and else sampled. If that takes more than a moment, `meanwhile` is given an
// estimate first, from any of the threads.
Odds solve_or_simulate(const Machine& machine, const std::string& seed, const Effort& effort,
                       const std::function<void(const Odds&)>& meanwhile = {});

}  // namespace sekundant
