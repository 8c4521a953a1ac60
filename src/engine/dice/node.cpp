// Working a dice expression out.
#include "engine/dice/node.h"

#include <algorithm>
#include <array>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "engine/dice/expression.h"

namespace sekundant {
namespace {

// In the order of DiceNode::Kind.
constexpr std::array<std::string_view, 20> node_signs{"",    "",    "",    "−", "floor", "ceil", "round",
                                                      "abs", "min", "max", "+", "−",     "×",    "/",
                                                      "<",   "≤",   ">",   "≥", "=",     "≠"};

// Keeps the dice of a whole expression within the limit of one handful.
class CountedDice final : public DiceSource {
 public:
  CountedDice(const DiceExpression& expression, DiceSource& source)
      : expression_(expression), source_(source) {}
  std::int64_t roll(std::int64_t sides) override {
    if (++rolled_ > most_dice_rolled) {
      throw Problem(message("dice.rolled_too_many", expression_.text, most_dice_rolled));
    }
    return source_.roll(sides);
  }

 private:
  const DiceExpression& expression_;
  DiceSource& source_;
  std::int64_t rolled_ = 0;
};

RolledExpression roll_node(const DiceNode& node, DiceSource& dice) {
  using Kind = DiceNode::Kind;
  if (node.kind == Kind::number) return {node.value, node.value.to_string()};
  std::vector<RolledExpression> parts;
  parts.reserve(node.parts.size());
  for (const DiceNode& part : node.parts) parts.push_back(roll_node(part, dice));

  if (node.kind == Kind::handful) {
    const Throw thrown = roll(make_handful(parts[0].total, parts[1].total, node.style), dice);
    std::string working = notation_of(thrown.handful) + " (" + thrown.faces + ")";
    for (std::size_t i = 0; i < parts.size(); ++i) {
      // Dice that decided the count or the sides are shown too.
      if (node.parts[i].kind == Kind::brackets) working += " [" + parts[i].working + "]";
    }
    return {thrown.total, working};
  }

  const std::string sign(node_signs[static_cast<std::size_t>(node.kind)]);
  RolledExpression result = parts[0];
  if (parts.size() == 1) result.total = operate(node.kind, result.total);
  for (std::size_t i = 1; i < parts.size(); ++i) {
    result.total = operate(node.kind, result.total, parts[i].total);
    result.working += (node.kind < Kind::add ? ", " : " " + sign + " ") + parts[i].working;
  }
  if (node.kind == Kind::negate) {
    result.working = sign + result.working;
  } else if (node.kind < Kind::add) {
    result.working = sign + "(" + result.working + ")";
  }
  return result;
}

}  // namespace

Number operate(DiceNode::Kind kind, Number value) try {
  switch (kind) {
    case DiceNode::Kind::negate: return -value;
    case DiceNode::Kind::floor: return value.floor();
    case DiceNode::Kind::ceil: return value.ceil();
    case DiceNode::Kind::round: return value.round();
    case DiceNode::Kind::abs: return value.abs();
    default: return value;
  }
} catch (const ArithmeticError&) {
  throw Problem(message("dice.overflow"));
}

Number operate(DiceNode::Kind kind, Number left, Number right) try {
  using Kind = DiceNode::Kind;
  switch (kind) {
    case Kind::min: return std::min(left, right);
    case Kind::max: return std::max(left, right);
    case Kind::add: return left + right;
    case Kind::subtract: return left - right;
    case Kind::multiply: return left * right;
    case Kind::divide: return left / right;
    case Kind::less: return left < right;
    case Kind::at_most: return left <= right;
    case Kind::greater: return left > right;
    case Kind::at_least: return left >= right;
    case Kind::equal: return left == right;
    default: return left != right;
  }
} catch (const ArithmeticError& error) {
  if (error.cause == ArithmeticError::Cause::overflow) throw Problem(message("dice.overflow"));
  throw Problem(message("dice.division_by_zero"));
}

RolledExpression roll(const DiceExpression& expression, DiceSource& dice) {
  CountedDice counted(expression, dice);
  return roll_node(*expression.root, counted);
}

}  // namespace sekundant
