// The types of formulas.
#include <algorithm>
#include <map>

#include "base/text/message.h"
#include "base/text/pattern.h"
#include "base/text/problem.h"
#include "engine/language/check/checker.h"
#include "engine/language/check/slips.h"
#include "engine/language/limits.h"

namespace sekundant {

using namespace core;

namespace {

Text describe(Meaning meaning) {
  switch (meaning) {
    case Meaning::number: return message("language.type_number");
    case Meaning::yes_no: return message("language.type_yes_no");
    case Meaning::word: return message("language.type_word");
    case Meaning::text: return message("language.type_text");
    case Meaning::date: return message("language.type_date");
    case Meaning::dice: return message("language.type_dice");
    case Meaning::fighter: return message("language.type_fighter");
    case Meaning::side: return message("language.type_side");
    case Meaning::item: return message("language.type_item");
    case Meaning::row: return message("language.type_row");
    case Meaning::nothing: break;
  }
  return "none";
}

bool can_be_none(Meaning meaning) {
  return meaning == Meaning::fighter || meaning == Meaning::item || meaning == Meaning::word;
}

bool overlap(const std::vector<int>& first, const std::vector<int>& second) {
  return first.empty() || second.empty() || std::ranges::find_first_of(first, second) != first.end();
}

// Counts the names in a formula, and notes whether a rule worked any of them out on the way.
void count_names(const Node& term, int& names, bool& any_local) {
  if (term.kind == Node::Kind::calculate || term.kind == Node::Kind::power) {
    for (const Node& part : term.parts) count_names(part, names, any_local);
  } else if (term.kind != Node::Kind::constant) {
    ++names;
    any_local = any_local || term.local;
  }
}

// Players want to check "blow 29 ≥ block 20" and any roll, but not every "damage > 0".
bool is_worth_showing(const Node& comparison) {
  int names = 0;
  bool any_local = false;
  count_names(comparison, names, any_local);
  const bool orders = comparison.op == Op::less || comparison.op == Op::at_most;
  return comparison.rolls_dice() || (orders && names >= 2 && any_local);
}

}  // namespace

void Checker::spend_term(Span span) {
  if (++terms_ > most_checked_terms) {
    diagnostics_.push_back({.span = span, .text = message("language.too_large", most_checked_terms)});
    throw GivingUp();
  }
  if (depth_ >= deepest_inlining) throw Mistake(span, message("language.too_deep", deepest_inlining));
}

void Checker::expect_may_roll(Span span) const {
  if (mode_.stage == Mode::Stage::condition) throw Mistake(span, message("language.no_dice_here"));
}

Type Checker::common_type(const Type& first, const Type& second, Span span) const {
  if (first.meaning == Meaning::nothing && can_be_none(second.meaning)) return second;
  if (second.meaning == Meaning::nothing && can_be_none(first.meaning)) return first;
  if (first.meaning != second.meaning) {
    throw Mistake(span, message("language.wrong_type", describe(first.meaning), describe(second.meaning)));
  }
  if (first.of != second.of) {
    const auto source = [&](const Type& type) {
      return type.meaning == Meaning::item ? program_.sheet[type.of].id : rules_.tables[type.of].name.text;
    };
    throw Mistake(span, message("language.wrong_source", source(first), source(second)));
  }
  if (first.words.empty() || second.words.empty()) return {first.meaning, first.of};
  Type type = first;
  if (first.words == second.words) return type;
  for (const int index : second.words) {
    if (std::ranges::find(first.words, index) == first.words.end()) type.words.push_back(index);
  }
  return type;
}

Node Checker::value(const Expression& written) {
  spend_term(written.span);
  const Temporarily deeper(depth_, depth_ + 1);
  Node result = any_value(written);
  result.span = written.span;
  if (result.type.meaning != Meaning::dice) return result;
  expect_may_roll(written.span);
  result = node(Node::Kind::roll_written, {Meaning::number}, std::move(result));
  result.span = written.span;
  return result;
}

Node Checker::value(const Expression& written, const Type& wanted) {
  const auto no_such_word = [&] {
    std::vector<std::string> allowed;
    allowed.reserve(wanted.words.size());
    for (const int index : wanted.words) allowed.push_back(program_.words[index]);
    return Mistake(written.span, message("language.wrong_word", one_of({allowed.begin(), allowed.end()})) +
                                     suggestion(written.text, allowed));
  };

  if (wanted.meaning == Meaning::yes_no && written.kind == Expression::Kind::percent)
    throw Mistake(written.span, message("language.percent_as_chance", spell(written.number, Language::en)));

  std::optional<Node> result;
  if (wanted.meaning == Meaning::word && written.kind == Expression::Kind::name) {
    // Where a word is wanted, it comes before a number or a formula of the same name.
    const auto local = frame_.locals.find(written.text);
    if (local == frame_.locals.end() || local->second.type.meaning != Meaning::word)
      result = find_word(written.text);
    if (!result || !overlap(wanted.words, result->type.words)) result = find_name(written);
    if (!result && !wanted.words.empty()) throw no_such_word();
  }
  if (!result) result = value(written);
  common_type(wanted, result->type, written.span);
  if (!overlap(wanted.words, result->type.words)) throw no_such_word();
  return std::move(*result);
}

Node Checker::any_value(const Expression& written) {
  using Kind = Expression::Kind;
  switch (written.kind) {
    case Kind::number: return constant(written.number);
    case Kind::yes_no: return truth(!written.number.is_zero());
    case Kind::none: return nobody();
    case Kind::text: return text_constant(written.text);
    case Kind::name: return name(written);
    case Kind::member: return member(written);
    case Kind::index: return subscript(written);
    case Kind::call: return call(written, true);
    case Kind::binary: return binary(written);
    case Kind::branch: return conditional(written);
    case Kind::dice: return dice(written);
    case Kind::roll: return roll_table(written);
    case Kind::extreme: return extreme(written);
    case Kind::answers: return answer(written);
    case Kind::percent: {
      if (written.number.denominator() > INT64_MAX / 100) {
        throw Mistake(written.span, message("language.number_too_long"));
      }
      Node share = constant(written.number / 100);
      share.name = "%";
      return share;
    }
    case Kind::unary: {
      if (written.text == "not") return negation(typed(written.parts[0], Meaning::yes_no));
      Node operand = typed(written.parts[0], Meaning::number);
      if (written.text == "+") return operand;
      if (operand.kind == Node::Kind::constant && operand.name.empty()) return constant(-operand.value);
      Node negative = node(Node::Kind::calculate, {Meaning::number}, std::move(operand));
      negative.op = Op::subtract;
      negative.name = "-";
      return negative;
    }
    case Kind::within: {
      Node steps;
      const Node held = hold(typed(written.parts[0], Meaning::number), steps);
      Node from = calculate(Op::at_most, typed(written.parts[1], Meaning::number), held);
      return giving(
          std::move(steps),
          both(std::move(from), calculate(Op::at_most, held, typed(written.parts[2], Meaning::number))));
    }
    case Kind::of: throw Mistake(written.span, message("language.of_alone"));
    default: throw Mistake(written.span, message("language.group_as_value", "…"));
  }
}

Node Checker::binary(const Expression& written) {
  const std::string& sign = written.text;
  if (sign == "and" || sign == "or") {
    Node first = typed(written.parts[0], Meaning::yes_no);
    return (sign == "and" ? both : either)(std::move(first), typed(written.parts[1], Meaning::yes_no));
  }
  if (sign == "^") {
    const Expression& exponent = written.parts[1];
    if (exponent.kind != Expression::Kind::number || !exponent.number.is_whole() || exponent.number < 1 ||
        exponent.number > highest_power) {
      throw Mistake(exponent.span, message("language.bad_power", highest_power));
    }
    Node power = node(Node::Kind::power, {Meaning::number}, typed(written.parts[0], Meaning::number));
    power.index = exponent.number.index();
    return power;
  }
  static const std::map<std::string, Op> operations{
      {"+", Op::add}, {"-", Op::subtract}, {"*", Op::multiply}, {"/", Op::divide}};
  const auto operation = operations.find(sign);
  if (operation == operations.end()) return comparison(written);
  Node left = value(written.parts[0]);
  const Type operand{sign == "-" && left.type.meaning == Meaning::date ? Meaning::date : Meaning::number};
  common_type(operand, left.type, written.parts[0].span);
  Node result = calculate(operation->second, std::move(left), value(written.parts[1], operand));
  result.name = sign;
  if (const auto slip = slip_in_sum(written, program_)) warn(slip->span, slip->text);
  if (sign != "/" || result.parts[1].kind != Node::Kind::constant) return result;
  if (result.parts[1].value.is_zero()) throw Mistake(written.span, message("program.division_by_zero"));
  // "1/2" is a number, not a sum to be shown.
  const auto is_whole = [](const Node& part) {
    return part.kind == Node::Kind::constant && part.value.is_whole();
  };
  return std::ranges::all_of(result.parts, is_whole) ? constant(result.parts[0].value / result.parts[1].value)
                                                     : result;
}

Node Checker::comparison(const Expression& written) {
  const std::string& sign = written.text;
  const Op op = sign == "=="          ? Op::equal
                : sign == "!="        ? Op::unequal
                : sign.ends_with('=') ? Op::at_most
                                      : Op::less;
  Node left = value(written.parts[0]);
  if ((op == Op::less || op == Op::at_most) && left.type.meaning != Meaning::date) {
    common_type({Meaning::number}, left.type, written.parts[0].span);
  }
  // "target is out" speaks of his status.
  const Expression& other = written.parts[1];
  if (left.type.meaning == Meaning::fighter && other.kind == Expression::Kind::name &&
      !frame_.locals.contains(other.text) && find_word(other.text).value_or(nobody()).value >= 0 &&
      find_word(other.text)->value <= static_cast<int>(Status::fled)) {
    left = status_of(std::move(left));
  }
  if (left.type.meaning == Meaning::fighter && other.kind == Expression::Kind::text) {
    left = cell(name_column, {Meaning::text}, std::move(left));
  }
  Node right = value(other, left.type);
  if (const auto slip = slip_in_comparison(written, program_)) warn(slip->span, slip->text);
  Node result = calculate(op, std::move(left), std::move(right));
  result.name = sign;
  if (is_worth_showing(result)) result.show = Node::Show::working;
  return result;
}

Node Checker::conditional(const Expression& written) {
  Node condition = typed(written.parts[0], Meaning::yes_no);
  Node then = value(written.parts[1]);
  Node otherwise =
      then.type.meaning == Meaning::word ? typed(written.parts[2], Meaning::word) : value(written.parts[2]);
  const Type type = common_type(then.type, otherwise.type, written.parts[2].span);
  return node(Node::Kind::branch, type, std::move(condition), std::move(then), std::move(otherwise));
}

Node Checker::dice(const Expression& written) {
  expect_may_roll(written.span);
  Node count = typed(written.parts[0], Meaning::number);
  Node sides = typed(written.parts[1], Meaning::number);
  try {
    if (sides.kind == Node::Kind::constant && count.kind == Node::Kind::constant) {
      make_handful(count.value, sides.value, written.style);
    }
  } catch (const Problem& problem) {
    throw Mistake(written.span, problem.text);
  }
  Node rolled = node(Node::Kind::roll, {Meaning::number}, std::move(count), std::move(sides));
  if (written.style.fudge || !written.style.modifiers.empty()) {
    rolled.index = static_cast<int>(program_.styles.size());
    program_.styles.push_back(written.style);
  }
  return rolled;
}

Node Checker::sentence(const Expression& written, Node::Kind kind) {
  const Temporarily mode(mode_, Mode{.stage = Mode::Stage::condition, .quiet = true});
  Note made{.text = written.text};
  for (const Blank& blank : blanks_of(written.text)) made.blanks.emplace_back(blank.name);
  Node told = note(std::move(made), frame_.subject_is_me ? *frame_.subject : Node(), kind);
  for (const Expression& blank : written.parts) {
    told.add(value(blank));
    if (told.parts.back().type.meaning == Meaning::row)
      throw Mistake(blank.span, message("language.row_in_sentence"));
  }
  return told;
}

}  // namespace sekundant
