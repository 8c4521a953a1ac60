// Some dice of one size with their modifiers, such as 4d6kh3. Dice notation and rule files both roll these.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/numbers/number.h"
#include "engine/dice/source.h"

namespace sekundant {

// A protocol lists every face, and nobody reads more than this.
inline constexpr std::int64_t most_dice = 10'000;
// With explosions and rerolls, so that "d1000000r>1" ends.
inline constexpr std::int64_t most_dice_rolled = 100'000;
// So that the total of the largest handful is far inside 64 bits.
inline constexpr std::int64_t most_sides = 1'000'000'000;
// Each one is a pass over the dice.
inline constexpr std::size_t most_modifiers = 16;

struct FaceTest {
  enum class Relation : std::uint8_t { equal, less, at_most, greater, at_least };
  Relation relation = Relation::equal;
  std::int64_t value = 0;

  bool passes(std::int64_t face) const;
};

struct Modifier {
  enum class Kind : std::uint8_t {
    keep_highest,
    keep_lowest,
    drop_highest,
    drop_lowest,
    explode,
    reroll,
    reroll_once,
    clamp_min,
    clamp_max,
    count_successes,
  };
  Kind kind = Kind::keep_highest;
  std::int64_t amount = 1;       // How many to keep or drop, or the bound of a clamp.
  std::optional<FaceTest> test;  // None on a bare "!", which means the highest face.
};

// All of a handful but its count and its sides, which may be worked out only when it is rolled.
struct DiceStyle {
  bool fudge = false;
  std::vector<Modifier> modifiers;
};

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

// What a clamp or a count of successes makes of one die.
std::int64_t changed_face(const Modifier& modifier, std::int64_t face);

// How many of `count` dice a keep or drop modifier takes away from each end.
struct Dropped {
  std::int64_t lowest = 0;
  std::int64_t highest = 0;
};
Dropped dropped_by(const Modifier& modifier, std::int64_t count);

// Reads the modifiers that `text` begins with, and removes them from it. Throws a Problem on half of one.
std::vector<Modifier> read_modifiers(std::string_view& text);

// Throws a Problem unless such dice exist and are within the limits.
Handful make_handful(Number count, Number sides, const DiceStyle& style);

// "4d6kh3", "d20".
std::string notation_of(const Handful& handful);

struct Throw {
  Handful handful;
  std::string faces;  // As a protocol shows them, with what was dropped or rerolled marked: "6, 5, 3, ~1~".
  std::int64_t total = 0;
};

Throw roll(const Handful& handful, DiceSource& dice);

}  // namespace sekundant
