// The one gateway for randomness: everything that rolls asks a DiceSource for one die at a time.
#pragma once

#include <cstdint>

namespace sekundant {

struct Die {
  std::int64_t sides = 0;
  std::int64_t value = 0;  // From 1 to sides. A Fudge die is a d3 here.
  friend bool operator==(const Die&, const Die&) = default;
};

struct Handful;

class DiceSource {
 public:
  virtual ~DiceSource() = default;
  virtual std::int64_t roll(std::int64_t sides) = 0;
  // Its dice come next, and then any that it rerolls or adds. A throw that nobody will read is not announced.
  virtual void announce(const Handful& /*handful*/) {}
};

}  // namespace sekundant
