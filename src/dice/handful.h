// Some dice of one size with their modifiers, such as 4d6kh3. Dice notation and rule files both roll these.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dice/source.h"
#include "numbers/number.h"

namespace sekundant {

struct FaceTest {
  enum class Relation : std::uint8_t { equal, less, at_most, greater, at_least };
  Relation relation = Relation::equal;
  std::int64_t value = 0;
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
};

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
