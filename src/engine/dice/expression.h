// Dice notation as people type it: "3к6 + 2", "floor(4d6kh3 / 2) >= 5 # a comment".
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/numbers/number.h"
#include "engine/dice/handful.h"

namespace sekundant {

// An expression is read and worked out recursively, so its length bounds the depth of the stack.
inline constexpr std::size_t longest_dice_expression = 500;

struct DiceNode;

struct DiceExpression {
  std::string text;  // As typed, without the comment.
  std::string comment;
  std::shared_ptr<const DiceNode> root;
};

// Throws a Problem that names the place and the cause.
DiceExpression parse_dice(std::string_view text);

struct RolledExpression {
  Number total;
  std::string working;  // The expression with each handful's faces: "2d6 (3, 5) + 2".
};

RolledExpression roll(const DiceExpression& expression, DiceSource& dice);

}  // namespace sekundant
