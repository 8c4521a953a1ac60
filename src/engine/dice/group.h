// Keeping or dropping among totals, as in {d10, d8, 2d6}kh2. Dice notation and rule files both do it here.
#pragma once

#include <span>

#include "engine/dice/expression.h"

namespace sekundant {

// The odds follow each member in turn.
inline constexpr std::size_t most_group_members = 100;

// A group's operands are its members, and then the numbers for its style's blanks.
// Throws a Problem unless it is within the limit and its modifiers only keep or drop.
void expect_sound_group(std::size_t operands, const DiceStyle& style);

// Both throw a Problem if a blank's number does not suit it, or the sum overflows.
RolledExpression keep_among(std::span<const RolledExpression> operands, const DiceStyle& style);
RolledExpression keep_among(std::span<const Number> operands, const DiceStyle& style);
// The same total, where nobody will read the working.
Number total_among(std::span<const Number> operands, const DiceStyle& style);

}  // namespace sekundant
