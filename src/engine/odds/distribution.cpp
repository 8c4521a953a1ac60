#include "engine/odds/distribution.h"

#include <cmath>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "engine/odds/dist/weights.h"

namespace sekundant {
namespace {

// Skips the reduction to lowest terms, which for large dice costs more than all the rest.
double quotient(const mpz_class& part, const mpz_class& whole) {
  constexpr int extra_bits = 62;
  const auto bits = [](const mpz_class& number) {
    return static_cast<int>(mpz_sizeinbase(number.get_mpz_t(), 2));
  };
  const int shift = bits(whole) - bits(part) + extra_bits;
  const mpz_class scaled = (part << shift) / whole;
  return std::ldexp(static_cast<double>(odds::low_bits(scaled) | (part != 0 ? 1 : 0)), -shift);
}

void add_moments(const odds::Weights& weights, bool fractions, Distribution& distribution) {
  mpq_class sum = 0;
  mpq_class squares = 0;
  for (const auto& [value, ways] : weights.ways) {
    const mpq_class exact(odds::big(value.numerator()), odds::big(value.denominator()));
    const mpq_class term = exact * ways;
    sum += term;
    squares += term * exact;
  }
  const mpz_class counted = weights.total - weights.missing();
  const mpq_class mean = sum / counted;
  const mpq_class variance = squares / counted - mean * mean;
  distribution.mean = odds::to_double(mean);
  distribution.variance = odds::to_double(variance);
  if (fractions && counted == weights.total) {
    distribution.mean_fraction = mean.get_str();
    distribution.variance_fraction = variance.get_str();
  }
}

Distribution listed(const odds::Weights& weights, bool fractions) {
  const auto chance = [&](const mpz_class& ways) {
    return Probability{quotient(ways, weights.total),
                       fractions ? odds::ratio(ways, weights.total).get_str() : ""};
  };
  Distribution distribution;
  const bool has_end = weights.missing() == 0;
  mpz_class left = weights.total;
  for (const auto& [value, ways] : weights.ways) {
    if (!has_end && quotient(left, weights.total) < unlisted_chance) break;
    distribution.outcomes.push_back({value, chance(ways)});
    distribution.at_least.push_back(chance(left));
    left -= ways;
  }
  distribution.rest = chance(left);
  add_moments(weights, fractions, distribution);
  return distribution;
}

}  // namespace

// By inclusion and exclusion, the ways to roll at most x are
//   Σ (−1)^k × C(count, k) × C(x − k × sides, count).
Reach sum_reaches(std::int64_t count, std::int64_t sides, std::int64_t least, Number wanted) {
  mpz_class all;
  mpz_ui_pow_ui(all.get_mpz_t(), sides, count);
  mpz_class reaching = all;
  mpz_class choices = 1;
  for (std::int64_t k = 0; k <= count && least - 1 - k * sides >= count; ++k) {
    mpz_class ways;
    mpz_bin_ui(ways.get_mpz_t(), odds::big(least - 1 - k * sides).get_mpz_t(), count);
    reaching -= choices * ways;
    choices = -choices * odds::big(count - k) / odds::big(k + 1);
  }
  return {quotient(reaching, all),
          reaching * odds::big(wanted.denominator()) >= all * odds::big(wanted.numerator())};
}

Distribution distribution_of(const DiceExpression& expression, bool fractions) {
  const odds::Weights weights = odds::DiceWeigher().weigh(*expression.root);
  Distribution distribution = listed(weights, fractions);
  if (fractions && weights.missing() != 0) {
    // A listed fraction is exact only if longer runs of explosions add nothing to it.
    constexpr int deeper = 140;
    if (listed(odds::DiceWeigher(deeper).weigh(*expression.root), true).rest.fraction !=
        distribution.rest.fraction) {
      throw Problem(message("odds.exploding_fractions"), Problem::Kind::refused);
    }
  }
  return distribution;
}

}  // namespace sekundant
