// Distributions as whole weights over one total, and the ways to combine them.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <vector>

#include "base/numbers/number.h"
#include "engine/dice/handful.h"
#include "engine/dice/node.h"
#include "engine/odds/effort.h"

namespace sekundant::odds {

// Nobody reads a longer table, and each row holds a large integer.
inline constexpr std::int64_t most_outcomes = 1'000'000;

struct Weights {
  std::map<Number, mpz_class> ways;  // None is zero.
  // More than the sum of the ways if exploding dice were cut short.
  mpz_class total = 1;

  static Weights certain(Number value) { return {{{value, 1}}}; }
  mpz_class missing() const;
  // Adds `share` of another distribution to a mixture, which starts empty.
  void blend(const Weights& part, const mpq_class& share);
  Weights mapped(const std::function<Number(Number)>& change) const;
};

// GMP's own conversions go through `long`, which has only 32 bits in a browser.
mpz_class big(std::int64_t value);
std::uint64_t low_bits(const mpz_class& value);
mpq_class ratio(const mpz_class& part, const mpz_class& whole);
// Rounded to the nearest, which GMP's own conversion is not.
double to_double(const mpq_class& value);

// Works distributions out within one budget of work. Throws TooLarge beyond it.
class DiceWeigher {
 public:
  // An exploding die is followed until the chance to go on is under 2 ^ -precision.
  explicit DiceWeigher(int precision = usual_precision, WorkMeter meter = {})
      : precision_(precision), meter_(std::move(meter)) {}
  static constexpr int usual_precision = 70;

  Weights weigh(const DiceNode& node);
  Weights weigh(const Handful& handful);

  // Dice of one kind as a pool's modifiers see them. Their faces are whole.
  Weights sum_of(const Weights& die, std::int64_t count);
  Weights sum_of_kept(const Weights& die, std::int64_t count, Dropped dropped,
                      const std::function<Number(Number)>& score);
  Weights combine(DiceNode::Kind kind, const Weights& left, const Weights& right);

  // A unit is about one operation on a word of a large integer.
  void spend(double work);
  bool is_negligible(const mpq_class& chance) const;

 private:
  using Scores = std::vector<std::pair<Number, mpz_class>>;  // What each face counts for, and its weight.
  Weights weigh_pool(const DiceNode& node);
  Weights sum_from_one_end(const Scores& faces, const mpz_class& total, std::int64_t count,
                           std::int64_t kept);
  Weights add_whole(const Weights& left, const Weights& right);

  int precision_;
  WorkMeter meter_;
  double spent_ = 0;
};

// The faces of one die, fresh or rolled until it fails a test.
Weights faces_of(const Handful& handful);
// Whether the modifier leaves one die as one die, whatever the others show.
bool acts_on_each_die(const Modifier& modifier);
// What such a modifier makes of one die.
Weights modified(const Weights& die, const Modifier& modifier, const Handful& handful, DiceWeigher& weigher);
// Follows every set of faces through the modifiers. It is slow, but takes them in any order.
Weights weigh_by_sets(const Handful& handful, DiceWeigher& weigher);
// The sum of a group's members, less those that are dropped.
Weights weigh_group(std::span<const Weights> members, Dropped dropped, DiceWeigher& weigher);

}  // namespace sekundant::odds
