// The exact distribution of a dice expression.
#pragma once

#include <string>
#include <vector>

#include "engine/dice/expression.h"
#include "engine/odds/probability.h"

namespace sekundant {

// A distribution with no upper end is listed until less than this is left.
inline constexpr double unlisted_chance = 1e-12;

struct Distribution {
  std::vector<Outcome> outcomes;      // Ascending.
  std::vector<Probability> at_least;  // By outcome.
  Probability rest;                   // What exploding dice leave unlisted.
  double mean = 0;
  double variance = 0;
  // Only if fractions were asked for and nothing is unlisted.
  std::string mean_fraction;
  std::string variance_fraction;
};

// Throws a Problem if the dice may do something impossible, such as divide by zero, and TooLarge if the
// calculation would take more than a few seconds.
Distribution distribution_of(const DiceExpression& expression, bool fractions = false);

// The chance that plain dice add up to `least` or more, and whether that is, exactly, at least `wanted`.
struct Reach {
  double chance = 0;
  bool is_enough = false;
};
Reach sum_reaches(std::int64_t count, std::int64_t sides, std::int64_t least, Number wanted);

}  // namespace sekundant
