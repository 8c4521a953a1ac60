#include "engine/language/check/operations.h"

#include <algorithm>

#include "engine/language/check/effects.h"
#include "engine/language/check/expressions.h"
#include "engine/language/check/suspicious.h"

namespace sekundant::checker {
namespace {

// Counts the names in a formula, and notes whether a rule worked any of them out on the way.
void count_names(const Node& term, int& names, bool& any_local) {
  if (term.kind == Node::Kind::calculate || term.kind == Node::Kind::power) {
    for (const Node& part : term.parts) count_names(part, names, any_local);
  } else if (term.kind != Node::Kind::constant) {
    ++names;
    any_local = any_local || term.local;
  }
}

bool compares_sizes(Operator op) { return op != Operator::equal && op != Operator::unequal; }

// Players want to check "blow 29 ≥ block 20" and any roll, but not every "damage > 0".
bool is_worth_showing(const Node& comparison) {
  int names = 0;
  bool any_local = false;
  count_names(comparison, names, any_local);
  return comparison.rolls_dice() || (compares_sizes(comparison.written_as) && names >= 2 && any_local);
}

bool names_a_status(const Context& cx, const Expression& written) {
  if (written.kind != Expression::Kind::name || cx.locals().contains(written.text)) return false;
  const std::optional<Node> found = cx.build.find_word(written.text);
  return found && std::ranges::count(status_of({}).type.words, found->value.index()) > 0;
}

// Which text it is, whatever its spelling. See TextTable.
Node without_spelling(Node text) {
  if (text.kind == Node::Kind::constant) return constant(text.value.floor(), Meaning::text);
  Node whole = node(Node::Kind::calculate, {Meaning::text}, std::move(text));
  whole.op = Op::floor;
  return whole;
}

Node check_comparison(const Context& cx, const Expression& written) {
  Node left = check_value(cx, written.parts[0]);
  if (compares_sizes(written.op) && left.type.meaning != Meaning::date)
    common_type(cx, {Meaning::number}, left.type, written.parts[0].span);
  // "target is out" speaks of his status, and a comparison with a text of his name.
  const Expression& other = written.parts[1];
  if (auto is_under =
          left.type.meaning == Meaning::fighter ? find_effect_test(cx, left, other) : std::nullopt)
    return written.op == Operator::equal ? std::move(*is_under) : negation(std::move(*is_under));
  if (left.type.meaning == Meaning::fighter && names_a_status(cx, other)) {
    left = status_of(std::move(left));
  } else if (left.type.meaning == Meaning::fighter && other.kind == Expression::Kind::text) {
    left = cell(name_column, {Meaning::text}, std::move(left));
  }
  Node right = check_value(cx, other, left.type);
  cx.report.warn(suspicious_comparison(written, cx.program));
  if (left.type.meaning == Meaning::text && cx.program.has(changes::texts_keep_their_spelling)) {
    left = without_spelling(std::move(left));
    right = without_spelling(std::move(right));
  }
  Node result = operation(written.op, std::move(left), std::move(right));
  if (is_worth_showing(result)) result.show = Node::Show::working;
  return result;
}

Node check_power(const Context& cx, const Expression& written) {
  const Expression& exponent = written.parts[1];
  if (exponent.kind != Expression::Kind::number || !exponent.number.is_whole() || exponent.number < 1 ||
      exponent.number > highest_power) {
    throw CompileError(exponent.span, message("language.bad_power", highest_power));
  }
  Node power = node(Node::Kind::power, {Meaning::number}, check_number(cx, written.parts[0]));
  power.index = exponent.number.index();
  return power;
}

Node check_arithmetic(const Context& cx, const Expression& written) {
  Node left = check_value(cx, written.parts[0]);
  const bool subtracts_dates = written.op == Operator::minus && left.type.meaning == Meaning::date;
  const Type operand{subtracts_dates ? Meaning::date : Meaning::number};
  common_type(cx, operand, left.type, written.parts[0].span);
  Node result = operation(written.op, std::move(left), check_value(cx, written.parts[1], operand));
  cx.report.warn(suspicious_sum(written, cx.program));
  if (written.op != Operator::divided_by || result.parts[1].kind != Node::Kind::constant) return result;
  if (result.parts[1].value.is_zero()) {
    if (has_names(written.parts[1])) return result;
    throw CompileError(written.span, message("program.division_by_zero"));
  }
  // "1/2" is a number, not a sum to be shown.
  const auto is_whole = [](const Node& part) {
    return part.kind == Node::Kind::constant && part.value.is_whole();
  };
  return std::ranges::all_of(result.parts, is_whole) ? constant(result.parts[0].value / result.parts[1].value)
                                                     : result;
}

}  // namespace

Node check_unary(const Context& cx, const Expression& written) {
  if (written.op == Operator::logical_not) return negation(check_condition(cx, written.parts[0]));
  Node operand = check_number(cx, written.parts[0]);
  if (written.op == Operator::plus) return operand;
  if (operand.kind == Node::Kind::constant && operand.name.empty()) return constant(-operand.value);
  return operation(Operator::minus, std::move(operand));
}

Node check_binary(const Context& cx, const Expression& written) {
  if (written.op == Operator::logical_and || written.op == Operator::logical_or) {
    Node first = check_condition(cx, written.parts[0]);
    return (written.op == Operator::logical_and ? both : either)(std::move(first),
                                                                 check_condition(cx, written.parts[1]));
  }
  if (written.op == Operator::power) return check_power(cx, written);
  const bool compares = info_of(*info_of(written.op).op).has(OpInfo::gives_yes_no);
  return compares ? check_comparison(cx, written) : check_arithmetic(cx, written);
}

Node check_within(const Context& cx, const Expression& written) {
  Node steps;
  const Node held = cx.build.hold(check_number(cx, written.parts[0]), steps);
  Node from = calculate(Op::at_most, check_number(cx, written.parts[1]), held);
  Node to = calculate(Op::at_most, held, check_number(cx, written.parts[2]));
  return giving(std::move(steps), both(std::move(from), std::move(to)));
}

}  // namespace sekundant::checker
