// Working a dice expression out.
#include "engine/dice/node.h"

#include <algorithm>
#include <array>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "engine/dice/expression.h"
#include "engine/dice/group.h"

namespace sekundant {
namespace {

// In the order of DiceNode::Kind.
constexpr auto node_signs =
    std::to_array<std::string_view>({"",  "",  "",  "",  "−", "floor", "ceil", "round", "abs", "min", "max",
                                     "+", "−", "×", "/", "<", "≤",     ">",    "≥",     "=",   "≠"});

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
  void announce(const Handful& handful) override { source_.announce(handful); }

 private:
  const DiceExpression& expression_;
  DiceSource& source_;
  std::int64_t rolled_ = 0;
};

RolledExpression roll_pool(const DiceNode& node, const std::vector<RolledExpression>& parts,
                           DiceSource& dice) {
  RolledExpression result;
  std::size_t first_number = 0;
  if (node.kind == DiceNode::Kind::group) {
    result = keep_among(parts, node.style);
    first_number = parts.size() - count_blanks(node.style);
  } else {
    std::vector<Number> numbers;
    for (std::size_t i = 2; i < parts.size(); ++i) numbers.push_back(parts[i].total);
    const Throw thrown = roll(make_handful(parts[0].total, parts[1].total, node.style, numbers), dice);
    result = {thrown.total, notation_of(thrown.handful) + " (" + thrown.faces + ")"};
  }
  for (std::size_t i = first_number; i < parts.size(); ++i) {
    // Dice that decided the count, the sides or a modifier's number are shown too.
    if (node.parts[i].kind == DiceNode::Kind::brackets) result.working += " [" + parts[i].working + "]";
  }
  return result;
}

RolledExpression apply_operation(const DiceNode& node, const std::vector<RolledExpression>& parts) {
  using Kind = DiceNode::Kind;
  if (node.kind == Kind::number) return {node.value, node.value.to_string()};
  const std::string sign(sign_of(node.kind));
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

RolledExpression roll_node(const DiceNode& node, DiceSource& dice) {
  std::vector<RolledExpression> parts;
  parts.reserve(node.parts.size());
  for (const DiceNode& part : node.parts) parts.push_back(roll_node(part, dice));
  const bool is_pool = node.kind == DiceNode::Kind::handful || node.kind == DiceNode::Kind::group;
  RolledExpression result = is_pool ? roll_pool(node, parts, dice) : apply_operation(node, parts);
  result.working += node.labels;
  return result;
}

Number total_of_node(const DiceNode& node, std::span<const Number> values, DiceSource& dice) {
  if (node.kind == DiceNode::Kind::number) return node.name >= 0 ? values[node.name] : node.value;
  const auto part = [&](std::size_t index) { return total_of_node(node.parts[index], values, dice); };
  const auto parts_from = [&](std::size_t index) {
    std::vector<Number> totals;
    while (index < node.parts.size()) totals.push_back(part(index++));
    return totals;
  };
  if (node.kind == DiceNode::Kind::group) return total_among(parts_from(0), node.style);
  Number total = part(0);
  if (node.kind == DiceNode::Kind::handful) {
    const Number sides = part(1);
    return total_of(make_handful(total, sides, node.style, parts_from(2)), dice);
  }
  if (node.parts.size() == 1) return operate(node.kind, total);
  for (std::size_t i = 1; i < node.parts.size(); ++i) total = operate(node.kind, total, part(i));
  return total;
}

}  // namespace

std::string_view sign_of(DiceNode::Kind kind) { return node_signs[static_cast<std::size_t>(kind)]; }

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
  if (!expression.repeats) return roll_node(*expression.root, counted);
  RolledExpression all;
  for (std::int64_t i = 0; i < *expression.repeats; ++i) {
    const RolledExpression& one = all.rolls.emplace_back(roll_node(*expression.root, counted));
    all.total = operate(DiceNode::Kind::add, all.total, one.total);
    all.working += (i > 0 ? "; " : "") + one.working;
  }
  return all;
}

Number total_of(const DiceExpression& expression, std::span<const Number> values, DiceSource& dice) {
  CountedDice counted(expression, dice);
  return total_of_node(*expression.root, values, counted);
}

bool keeps_whole(const DiceNode& node) {
  using enum DiceNode::Kind;
  if (node.kind == handful || node.kind == floor || node.kind == ceil || node.kind == round) return true;
  return node.kind != divide && node.value.is_whole() && std::ranges::all_of(node.parts, keeps_whole);
}

Text totals_of(const RolledExpression& rolled) {
  std::vector<Text> totals;
  for (const RolledExpression& one : rolled.each()) totals.emplace_back(one.total);
  return join(totals, "; ");
}

}  // namespace sekundant
