// Reading dice notation, by recursive descent.
#include "engine/dice/expression.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <initializer_list>
#include <utility>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "engine/dice/node.h"

namespace sekundant {
namespace {

class NotationReader {
 public:
  explicit NotationReader(std::string_view text) : text_(text), rest_(text) {}

  DiceNode whole() {
    DiceNode node = comparison();
    skip_spaces();
    if (!rest_.empty()) fail(message("dice.expected_sign"));
    return node;
  }

 private:
  using Kind = DiceNode::Kind;
  using Signs = std::initializer_list<std::pair<std::string_view, Kind>>;

  static DiceNode constant(Number value) { return {Kind::number, {}, value}; }
  static DiceNode joined(Kind kind, DiceNode left, DiceNode right) {
    DiceNode node{kind};
    node.parts.push_back(std::move(left));
    node.parts.push_back(std::move(right));
    return node;
  }

  DiceNode comparison() {
    DiceNode left = sum();
    const auto kind = take_sign({{"<=", Kind::at_most},
                                 {"≤", Kind::at_most},
                                 {">=", Kind::at_least},
                                 {"≥", Kind::at_least},
                                 {"!=", Kind::unequal},
                                 {"<>", Kind::unequal},
                                 {"≠", Kind::unequal},
                                 {"<", Kind::less},
                                 {">", Kind::greater},
                                 {"==", Kind::equal},
                                 {"=", Kind::equal}});
    return kind ? joined(*kind, std::move(left), sum()) : left;
  }

  DiceNode sum() {
    DiceNode node = product();
    while (const auto kind = take_plus_or_minus()) node = joined(*kind, std::move(node), product());
    return node;
  }

  DiceNode product() {
    DiceNode node = signed_term();
    while (const auto kind = take_sign({{"*", Kind::multiply},
                                        {"×", Kind::multiply},
                                        {"·", Kind::multiply},
                                        {"x", Kind::multiply},
                                        {"х", Kind::multiply},
                                        {"/", Kind::divide},
                                        {"÷", Kind::divide}})) {
      node = joined(*kind, std::move(node), signed_term());
    }
    return node;
  }

  DiceNode signed_term() {
    const auto sign = take_plus_or_minus();
    if (!sign) return term();
    return *sign == Kind::add ? signed_term() : DiceNode{Kind::negate, {signed_term()}};
  }

  DiceNode term() {
    if (const auto function = take_sign({{"floor", Kind::floor},
                                         {"ceil", Kind::ceil},
                                         {"round", Kind::round},
                                         {"abs", Kind::abs},
                                         {"min", Kind::min},
                                         {"max", Kind::max}})) {
      return call(*function);
    }
    if (take_dice_letter()) return handful(constant(1));
    std::optional<DiceNode> count = number_or_brackets();
    if (!count) fail(message("dice.expected_value"));
    skip_spaces();
    return take_dice_letter() ? handful(std::move(*count)) : std::move(*count);
  }

  DiceNode call(Kind function) {
    expect("(");
    DiceNode node{function};
    const bool several = function == Kind::min || function == Kind::max;
    const bool outer = std::exchange(commas_separate_, several);
    do {
      node.parts.push_back(comparison());
      skip_spaces();
    } while (several && (take(",") || take(";")));
    if (several && node.parts.size() < 2) fail(message("dice.expected_second"));
    commas_separate_ = outer;
    expect(")");
    return node;
  }

  DiceNode handful(DiceNode count) {
    DiceStyle style;
    std::optional<DiceNode> sides;
    skip_spaces();
    if (take("%")) {
      sides = constant(100);
    } else if (take("f") || take("ф") || take("Ф")) {
      sides = constant(3);
      style.fudge = true;
    } else {
      sides = number_or_brackets();
    }
    if (!sides) fail(message("dice.expected_sides"));
    style.modifiers = read_modifiers(rest_);
    DiceNode node = joined(Kind::handful, std::move(count), std::move(*sides));
    node.style = std::move(style);
    return node;
  }

  std::optional<DiceNode> number_or_brackets() {
    if (take("(")) {
      const bool outer = std::exchange(commas_separate_, false);
      DiceNode node{Kind::brackets, {comparison()}};
      commas_separate_ = outer;
      expect(")");
      return node;
    }
    std::size_t length = digits_from(0);
    if (length == 0) return {};
    const bool point =
        length < rest_.size() && (rest_[length] == '.' || (rest_[length] == ',' && !commas_separate_));
    if (point && digits_from(length + 1) > length + 1) length = digits_from(length + 1);
    const std::string_view digits = rest_.substr(0, length);
    rest_.remove_prefix(length);
    try {
      return constant(Number::parse(replace_all(digits, ",", ".")).value());
    } catch (const ArithmeticError&) {
      throw Problem(message("dice.number_too_large", digits));
    }
  }

  std::size_t digits_from(std::size_t start) const {
    return std::min(rest_.find_first_not_of("0123456789", start), rest_.size());
  }

  bool take_dice_letter() {
    return take("d") || take("k") || take("д") || take("Д") || take("к") || take("К");
  }

  std::optional<Kind> take_plus_or_minus() {
    return take_sign({{"+", Kind::add},
                      {"-", Kind::subtract},
                      {"−", Kind::subtract},
                      {"–", Kind::subtract},
                      {"—", Kind::subtract}});
  }

  std::optional<Kind> take_sign(Signs signs) {
    skip_spaces();
    for (const auto& [sign, kind] : signs) {
      if (take(sign)) return kind;
    }
    return {};
  }

  bool take(std::string_view word) {
    const auto lower = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
    if (!std::ranges::equal(rest_.substr(0, word.size()), word, {}, lower, lower)) return false;
    rest_.remove_prefix(word.size());
    return true;
  }

  void expect(std::string_view bracket) {
    skip_spaces();
    if (!take(bracket)) fail(message("dice.expected_bracket", bracket));
  }

  void skip_spaces() {
    for (std::size_t at = 0; !rest_.empty() && is_space(next_character(rest_, at)); at = 0)
      rest_.remove_prefix(at);
  }

  [[noreturn]] void fail(const Text& expected) const {
    if (rest_.empty()) throw Problem(message("dice.ends_early", printable(text_), expected));
    std::size_t at = 0;
    const std::size_t place = count_characters(text_.substr(0, text_.size() - rest_.size())) + 1;
    throw Problem(message("dice.unexpected", printable(text_), place,
                          describe_character(next_character(rest_, at)), expected));
  }

  std::string_view text_;
  std::string_view rest_;
  bool commas_separate_ = false;  // In min(1,5) the comma is not a decimal one.
};

}  // namespace

DiceExpression parse_dice(std::string_view text) {
  if (!is_valid_utf8(text)) throw Problem(message("dice.not_text"));
  DiceExpression expression;
  const std::size_t hash = text.find('#');
  if (hash != std::string_view::npos) expression.comment = printable(trim(text.substr(hash + 1)));
  expression.text = trim(text.substr(0, hash));
  if (expression.text.empty()) throw Problem(message("dice.empty"));
  if (count_characters(expression.text) > longest_dice_expression) {
    throw Problem(message("dice.too_long", longest_dice_expression));
  }
  expression.root = std::make_shared<const DiceNode>(NotationReader(expression.text).whole());
  return expression;
}

}  // namespace sekundant
