// What may follow dice, such as the "kh3" of 4d6kh3: what each one means for a face, and how it is spelled.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/numbers/number.h"
#include "base/text/text.h"

namespace sekundant {

// So that the total of the largest handful is far inside 64 bits.
inline constexpr std::int64_t most_sides = 1'000'000'000;
// Each one is a pass over the dice.
inline constexpr std::size_t most_modifiers = 16;

// Stands for a number in brackets, as in kh(1+2), until with_numbers() puts its value in.
inline constexpr std::int64_t blank_number = INT64_MIN;

// What was stored under the first edition of the notation is read in it for ever. There "3#d20" is 3 with a
// comment, and in a rule file "d6d1" is a name.
enum class DiceEdition : std::uint8_t { first, second };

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
    explode_once,
    penetrate,
    compound,
    reroll,
    reroll_once,
    clamp_min,
    clamp_max,
    count_successes,
  };
  Kind kind = Kind::keep_highest;
  std::int64_t amount = 1;          // How many to keep or drop, or the bound of a clamp.
  std::optional<FaceTest> test;     // None on a bare "!", which means the highest face.
  std::optional<FaceTest> failure;  // The faces that take a success away.

  bool keeps_or_drops() const { return kind <= Kind::drop_lowest; }
  bool explodes() const { return kind >= Kind::explode && kind <= Kind::compound; }
  // Whether a face becomes another number with no new roll.
  bool rescores() const { return kind >= Kind::clamp_min; }
};

// All of a handful but its count and its sides, which may be worked out only when it is rolled.
struct DiceStyle {
  bool fudge = false;
  std::vector<Modifier> modifiers;
};

// What a clamp or a count of successes makes of one die.
std::int64_t changed_face(const Modifier& modifier, std::int64_t face);

// How many of `count` dice the modifiers that keep or drop take away from each end.
struct Dropped {
  std::int64_t lowest = 0;
  std::int64_t highest = 0;
};
Dropped dropped_by(std::span<const Modifier> modifiers, std::int64_t count);

std::size_t count_blanks(const DiceStyle& style);
// Fills the blanks from left to right. Throws a Problem if a number does not suit its modifier.
DiceStyle with_numbers(DiceStyle style, std::span<const Number> numbers);

enum class ModifierRead : std::uint8_t {
  nothing,
  whole,
  blank,  // `text` is left at the bracket that opens its number, for the caller to read.
};
// Moves the modifier that `text` begins with to the end of `modifiers`. Throws a Problem on half of one.
ModifierRead read_modifier(std::string_view& text, std::vector<Modifier>& modifiers,
                           DiceEdition edition = DiceEdition::second);

// A piece of sound notation, such as "d6kh3" or the "cs>=4" after a bracket, in that language's letters.
std::string respelled_dice(std::string_view piece, bool begins_with_die, Language language);

// ">=8", "1". A blank is written as "(?)".
std::string notation_of(const FaceTest& test);
// "!kh3".
std::string notation_of(const std::vector<Modifier>& modifiers);

// Removes `word`, which is in lower case, if `text` begins with it in any case.
bool take_word(std::string_view& text, std::string_view word);

}  // namespace sekundant
