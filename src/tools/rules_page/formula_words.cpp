#include "tools/rules_page/formula_words.h"

#include <algorithm>
#include <map>

#include "base/text/message.h"
#include "base/text/unicode.h"

namespace sekundant {
namespace {

using syntax::Expression;

struct WrittenSign {
  std::string_view shown;
  int precedence = 0;
};

const WrittenSign& written_sign(Operator op) {
  using enum Operator;
  static const std::map<Operator, WrittenSign> known{
      {logical_or, {"", 1}}, {logical_and, {"", 2}}, {equal, {" = ", 4}},   {unequal, {" ≠ ", 4}},
      {less, {" < ", 4}},    {at_most, {" ≤ ", 4}},  {greater, {" > ", 4}}, {at_least, {" ≥ ", 4}},
      {plus, {" + ", 5}},    {minus, {" − ", 5}},    {times, {" × ", 6}},   {divided_by, {" ÷ ", 6}},
      {power, {"^", 8}}};
  return known.at(op);
}

constexpr int sum_precedence = 5;
constexpr int highest_precedence = 9;

bool is_plain_fraction(const Expression& written) {
  return written.op == Operator::divided_by && std::ranges::all_of(written.parts, [](const Expression& part) {
           return part.kind == Expression::Kind::number && part.number.is_whole();
         });
}

int precedence_of(const Expression& written) {
  switch (written.kind) {
    case Expression::Kind::binary: return written_sign(written.op).precedence;
    case Expression::Kind::unary: return written.op == Operator::logical_not ? 3 : 7;
    case Expression::Kind::within: return 4;
    case Expression::Kind::branch:
    case Expression::Kind::where:
    case Expression::Kind::extreme:
    case Expression::Kind::of:
    case Expression::Kind::answers: return 0;
    default: return highest_precedence;
  }
}

class FormulaWords {
 public:
  explicit FormulaWords(const Program& program) : program_(program), lexicon_(program.lexicon) {}

  Text formula(const Expression& written) const {
    using Kind = Expression::Kind;
    const auto part = [&](int index, int least_precedence = 0) {
      return operand(written.parts[index], least_precedence);
    };
    switch (written.kind) {
      case Kind::number: return written.number;
      case Kind::percent: return Text(written.number) + "%";
      case Kind::yes_no: return message(written.number.is_zero() ? "referee.no" : "referee.yes");
      case Kind::none: return message("rulebook.none");
      case Kind::text:
      case Kind::sentence: return message("language.quoted", lexicon_.sentence(written.text));
      case Kind::name: return lexicon_.label(written.text);
      case Kind::member: return member(written);
      case Kind::index: return part(0) + " (" + part(1) + ")";
      case Kind::unary:
        return written.op == Operator::logical_not ? message("rulebook.not", part(0, highest_precedence))
                                                   : (written.op == Operator::minus ? "−" : "") + part(0, 8);
      case Kind::binary: return operation(written);
      case Kind::within: return message("rulebook.within", part(0, sum_precedence), part(1), part(2));
      case Kind::branch: return message("rulebook.branch", part(0, 1), part(1, 1), part(2));
      case Kind::dice:
      case Kind::group: return dice(written);
      case Kind::roll: return message("rulebook.roll", lexicon_.label(written.text));
      case Kind::range: return part(0) + "–" + part(1);
      case Kind::where: return message("rulebook.where", part(0), part(1));
      case Kind::extreme:
        return message(written.orders[0] == syntax::Order::least ? "rulebook.least" : "rulebook.most",
                       part(0), part(1)) +
               (written.orders.size() > 1 ? "…" : "");
      case Kind::of: return message("rulebook.of", part(0), part(1));
      case Kind::answers: return message("rulebook.answers", part(0));
      case Kind::call: break;
    }
    std::vector<Text> arguments;
    arguments.reserve(written.parts.size());
    for (const Expression& argument : written.parts) arguments.push_back(formula(argument));
    return arguments.empty() ? lexicon_.label(written.text)
                             : applied(lexicon_.label(written.text), arguments);
  }

 private:
  Text operand(const Expression& written, int least_precedence) const {
    return precedence_of(written) < least_precedence ? "(" + formula(written) + ")" : formula(written);
  }

  Text member(const Expression& written) const {
    const Expression& owner = written.parts[0];
    if (spells_in_any_language(written.text, Keyword::value)) return formula(owner);
    Text label = lexicon_.label(written.text);
    if (owner.kind != Expression::Kind::name)
      return message("rulebook.member", operand(owner, highest_precedence), label);
    if (spells_in_any_language(owner.text, Keyword::actor) || owner.is(Keyword::me) || owner.is(Keyword::it))
      return label;
    if (spells_in_any_language(owner.text, Keyword::target)) return message("rulebook.targets", label);
    return message("rulebook.member", formula(owner), label);
  }

  Text operation(const Expression& written) const {
    const Expression& other = written.parts[1];
    const bool is_word =
        other.kind == Expression::Kind::none ||
        (other.kind == Expression::Kind::name && std::ranges::count(program_.words, other.text) > 0);
    if (is_word && (written.op == Operator::equal || written.op == Operator::unequal)) {
      return message(written.op == Operator::equal ? "rulebook.is" : "rulebook.is_not",
                     operand(written.parts[0], sum_precedence), formula(other));
    }
    if (is_plain_fraction(written)) return Text(written.parts[0].number) + "/" + other.number;
    const WrittenSign& sign = written_sign(written.op);
    const Text left = operand(written.parts[0], sign.precedence);
    const Text right = operand(other, sign.precedence + 1);
    if (sign.shown.empty())
      return message(written.op == Operator::logical_or ? "text.or" : "text.and", left, right);
    return left + sign.shown + right;
  }

  Text dice(const Expression& written) const {
    const auto is_number = [&](int part) { return written.parts[part].kind == Expression::Kind::number; };
    const auto bracketed = [&](int part) {
      return is_number(part) ? Text(written.parts[part].number) : "(" + formula(written.parts[part]) + ")";
    };
    std::size_t next = written.parts.size() - count_blanks(written.style);
    Text text;
    if (written.kind == Expression::Kind::group) {
      std::vector<Text> members;
      members.reserve(next);
      for (std::size_t part = 0; part < next; ++part) members.push_back(formula(written.parts[part]));
      text = "{" + join(members) + "}";
    } else {
      text = (is_number(0) && written.parts[0].number == 1 ? Text() : bracketed(0)) +
             respelled_dice("d", true, program_.written_in) + (written.style.fudge ? "F" : bracketed(1));
    }
    const std::string modifiers =
        respelled_dice(notation_of(written.style.modifiers), false, program_.written_in);
    for (const std::string_view piece : split(modifiers, '?')) {
      text += piece;
      if (next < written.parts.size()) text += formula(written.parts[next++]);
    }
    return text;
  }

  const Program& program_;
  const Lexicon& lexicon_;
};

}  // namespace

Text formula_in_words(const Program& program, const Expression& written) {
  return FormulaWords(program).formula(written);
}

}  // namespace sekundant
