// The slow, obvious way to get odds: try every sequence of faces.
#pragma once

#include <gmpxx.h>

#include <vector>

#include "engine/dice/source.h"

namespace sekundant::test {

// Counts through the sequences like an odometer, taking as many dice as each run asks for.
class EveryThrow final : public DiceSource {
 public:
  // Thrown at a run that asks for more dice than the limit.
  struct TooDeep {};
  explicit EveryThrow(std::size_t most_dice) : most_dice_(most_dice) {}

  std::int64_t roll(std::int64_t sides) override {
    if (used_ == most_dice_) throw TooDeep();
    if (used_ == dice_.size()) dice_.push_back({sides, 1});
    return dice_[used_++].value;
  }

  mpq_class chance() const {
    mpz_class ways = 1;
    for (const Die& die : dice_) ways *= die.sides;
    return {1, ways};
  }

  bool next() {
    used_ = 0;
    while (!dice_.empty() && dice_.back().value == dice_.back().sides) dice_.pop_back();
    if (!dice_.empty()) ++dice_.back().value;
    return !dice_.empty();
  }

 private:
  std::size_t most_dice_;
  std::vector<Die> dice_;
  std::size_t used_ = 0;
};

}  // namespace sekundant::test
