// Dice notation as people type it: "3к6 + 2", "floor(4d6kh3 / 2) >= 5 # a comment".
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <map>
#include "base/numbers/number.h"
#include "base/text/text.h"
#include "engine/dice/handful.h"

namespace sekundant {

// An expression is read and worked out recursively, so its length bounds the depth of the stack.
inline constexpr std::size_t longest_dice_expression = 500;

// Each has a line of its own in a post.
inline constexpr std::int64_t most_repeats = 100;

struct DiceNode;

struct DiceExpression {
  std::string text;  // As typed, without the comment.
  std::string comment;
  std::shared_ptr<const DiceNode> root;  // One roll.
  std::optional<std::int64_t> repeats;   // The 3 of "3#d20".
  std::vector<Text> warnings;            // Where something else was likely meant.
  bool has_names = false;
};

// Names that may stand for numbers, as in "2d6 + agility".
struct DiceNames {
  std::map<std::string, int> by_folded;  // Each spelling, with the place of its number.
  std::vector<Text> labels;
};

// Throws a Problem that names the place and the cause.
DiceExpression parse_dice(std::string_view text, DiceEdition edition = DiceEdition::second,
                          const DiceNames* names = nullptr);
// The same where one number is wanted, as on a sheet, so repeats are refused.
DiceExpression parse_single_roll(std::string_view text, DiceEdition edition = DiceEdition::second,
                                 const DiceNames* names = nullptr);
// Puts a number in the place of each name.
DiceExpression with_values(const DiceExpression& expression, std::span<const Number> values);

struct RolledExpression {
  Number total;                         // Of all the rolls together.
  std::string working;                  // The expression with each handful's faces: "2d6 (3, 5) + 2".
  std::vector<RolledExpression> rolls;  // Only of an expression with repeats.

  // The separate rolls, of which there may be just this one.
  std::span<const RolledExpression> each() const {
    return rolls.empty() ? std::span(this, 1) : std::span(rolls);
  }
};

RolledExpression roll(const DiceExpression& expression, DiceSource& dice);
// What a single roll comes to with these values for its names, where nobody will read its working.
Number total_of(const DiceExpression& expression, std::span<const Number> values, DiceSource& dice);
// Whether its total is sure to be whole, if the values of its names are.
bool keeps_whole(const DiceNode& node);

// "16", or with repeats "6; 15; 25".
Text totals_of(const RolledExpression& rolled);

}  // namespace sekundant
