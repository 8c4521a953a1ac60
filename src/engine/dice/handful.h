// Some dice of one size with their modifiers, such as 4d6kh3. Dice notation and rule files both roll these.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "base/numbers/number.h"
#include "engine/dice/modifiers.h"
#include "engine/dice/source.h"

namespace sekundant {

// A protocol lists every face, and nobody reads more than this.
inline constexpr std::int64_t most_dice = 10'000;
// With explosions and rerolls, so that "d1000000r>1" ends.
inline constexpr std::int64_t most_dice_rolled = 100'000;

struct Handful {
  std::int64_t count = 1;
  std::int64_t sides = 6;
  DiceStyle style;

  std::int64_t lowest_face() const { return style.fudge ? -1 : 1; }
  std::int64_t highest_face() const { return style.fudge ? 1 : sides; }
  FaceTest test_of(const Modifier& modifier) const {
    return modifier.test.value_or(FaceTest{FaceTest::Relation::equal, highest_face()});
  }
};

// Throws a Problem unless such dice exist and are within the limits. `numbers` fill the style's blanks.
Handful make_handful(Number count, Number sides, const DiceStyle& style,
                     std::span<const Number> numbers = {});

// "4d6kh3", "d20".
std::string notation_of(const Handful& handful);

struct Throw {
  Handful handful;
  std::string faces;  // As a protocol shows them, with what was dropped or rerolled marked: "6, 5, 3, ~1~".
  std::int64_t total = 0;
};

Throw roll(const Handful& handful, DiceSource& dice);
// The same throw, where nobody will read its faces.
std::int64_t total_of(const Handful& handful, DiceSource& dice);

}  // namespace sekundant
