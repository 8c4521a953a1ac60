// Reading dice notation, by recursive descent.
#include "engine/dice/reader.h"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "engine/dice/group.h"
#include "engine/dice/lookalikes.h"

namespace sekundant {
namespace {

class NotationReader {
 public:
  NotationReader(std::string_view text, std::size_t start, const DiceNames* names)
      : text_(text), roll_(trim(text.substr(start))), rest_(roll_), names_(names) {}

  ReadRoll whole() {
    DiceNode node = comparison();
    if (!sees_comment() && !rest_.empty()) fail_after_value(message("dice.expected_sign"));
    return {std::move(node), rest_, std::move(warnings_)};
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
    if (!is_spaced() && rest_.starts_with("!=") && left.kind == Kind::handful)
      warnings_.push_back(message("dice.unequal_not_explosion"));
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
    skip_spaces();
    const bool is_first = rest_.size() == roll_.size();
    DiceNode node = signed_term();
    for (;;) {
      const bool is_joined = !is_spaced() && rest_.starts_with('x');
      if (take_times_letter()) {
        node = joined(Kind::multiply, std::move(node), signed_term());
        warn_of_times_letter(node.parts[0], node.parts[1], is_first, is_joined);
      } else if (const auto kind = take_times_or_division()) {
        node = joined(*kind, std::move(node), signed_term());
      } else {
        return node;
      }
    }
  }

  // Elsewhere "10x2d20" is ten rolls, and "5d10x10" explodes.
  void warn_of_times_letter(const DiceNode& left, const DiceNode& right, bool is_first, bool is_joined) {
    if (is_first && may_be_repeats(left) && right.kind != Kind::number)
      warnings_.push_back(message("dice.product_not_repeats", left.value));
    if (is_joined && left.kind == Kind::handful && right.kind == Kind::number && right.value.is_whole() &&
        right.value <= left.parts[1].value) {
      warnings_.push_back(message("dice.product_not_explosion", right.value.to_string()));
    }
  }

  static bool may_be_repeats(const DiceNode& node) {
    return node.kind == Kind::number && node.value.is_whole() && node.value > 1;
  }

  DiceNode signed_term() {
    const auto sign = take_plus_or_minus();
    if (!sign) return labelled(term());
    return *sign == Kind::add ? signed_term() : DiceNode{Kind::negate, {signed_term()}};
  }

  // The words at the cursor, up to the next sign.
  std::string_view words_ahead() const {
    std::size_t end = 0;
    for (std::size_t at = 0; at < rest_.size();) {
      const char32_t next = next_character(rest_, at);
      if (is_letter(next) || (end > 0 && (is_digit(next) || next == '_' || next == '\'' || next == U'’'))) {
        end = at;
      } else if (end == 0 || !is_space(next)) {
        break;
      }
    }
    return rest_.substr(0, end);
  }

  // A name may have several words, and a comment may follow it, so the longest that is known counts.
  std::optional<DiceNode> take_name() {
    for (std::string_view words = words_ahead(); names_ != nullptr && !words.empty();) {
      if (const auto found = names_->by_folded.find(fold(words)); found != names_->by_folded.end()) {
        rest_.remove_prefix(words.size());
        return DiceNode{.labels = " [" + std::string(words) + "]", .name = found->second};
      }
      const std::size_t space = words.rfind(' ');
      words = trim(words.substr(0, space == words.npos ? 0 : space));
    }
    return std::nullopt;
  }

  void expect_no_unknown_name() const {
    const std::string_view words = words_ahead();
    if (names_ == nullptr || words.empty() || begins_with_dice(words) || !begins_with_words(words)) return;
    throw Problem(message("dice.unknown_name", printable(words), one_of(names_->labels)));
  }

  DiceNode term() {
    if (auto named = take_name()) return std::move(*named);
    if (const auto function = take_sign({{"floor", Kind::floor},
                                         {"ceil", Kind::ceil},
                                         {"round", Kind::round},
                                         {"abs", Kind::abs},
                                         {"min", Kind::min},
                                         {"max", Kind::max}})) {
      return call(*function);
    }
    if (take("{")) return group();
    expect_no_unknown_name();
    if (take_dice_letter(rest_)) return handful(constant(1));
    const bool is_first = rest_.size() == roll_.size();
    std::optional<DiceNode> count = number_or_brackets();
    if (!count) fail(message("dice.expected_value"));
    if (sees_comment() || sees_keep_or_drop()) return std::move(*count);
    const bool is_apart = is_spaced();
    if (!take_dice_letter(rest_)) return std::move(*count);
    if (is_apart && may_be_repeats(*count)) {
      warnings_.push_back(is_first ? message("dice.sum_not_repeats", count->value)
                                   : message("dice.count_not_term", count->value));
    }
    return handful(std::move(*count));
  }

  DiceNode labelled(DiceNode node) {
    for (skip_spaces(); take("["); skip_spaces()) {
      const std::string_view label = rest_.substr(0, rest_.find(']'));
      if (printable(label) != label) throw Problem(message("dice.bad_label"));
      rest_.remove_prefix(label.size());
      expect("]");
      // In a roll's working, tildes mark what was dropped, so a label gets their twin from mathematics.
      node.labels += " [" + replace_all(trim(label), "~", "∼") + "]";
    }
    return node;
  }

  DiceNode group() {
    DiceNode node{Kind::group};
    read_parts(node, true);
    expect("}");
    read_style(node);
    expect_sound_group(node.parts.size(), node.style);
    return node;
  }

  DiceNode call(Kind function) {
    expect("(");
    DiceNode node{function};
    const bool several = function == Kind::min || function == Kind::max;
    read_parts(node, several);
    if (several && node.parts.size() < 2) fail(message("dice.expected_second"));
    expect(")");
    return node;
  }

  void read_parts(DiceNode& node, bool several) {
    const bool outer = std::exchange(commas_separate_, several);
    do {
      node.parts.push_back(comparison());
      skip_spaces();
    } while (several && (take(",") || take(";")));
    commas_separate_ = outer;
  }

  DiceNode handful(DiceNode count) {
    DiceStyle style;
    std::optional<DiceNode> sides;
    skip_spaces();
    if (take("%")) {
      sides = constant(100);
    } else if (take_fudge_letter(rest_)) {
      sides = constant(3);
      style.fudge = true;
    } else {
      sides = number_or_brackets();
    }
    if (!sides) fail(message("dice.expected_sides"));
    DiceNode node = joined(Kind::handful, std::move(count), std::move(*sides));
    node.style = std::move(style);
    read_style(node);
    return node;
  }

  void read_style(DiceNode& node) {
    while (!sees_comment()) {
      const bool is_apart = is_spaced();
      const std::string_view before = rest_;
      const ModifierRead read = read_modifier(rest_, node.style.modifiers);
      if (read == ModifierRead::nothing) return;
      if (read == ModifierRead::blank) node.parts.push_back(number_or_brackets().value());
      const std::string_view typed = before.substr(0, before.size() - rest_.size());
      if (node.kind == Kind::handful && begins_with_dice(typed)) warn_of_second_dice(node, typed, is_apart);
      if (is_apart && typed == "!" && sees_comment())
        warnings_.push_back(message("dice.explosion_not_comment"));
    }
  }

  // "d1" and "k3" are modifiers, but they are dice too. In "d20 d6" a sign is missing.
  void warn_of_second_dice(const DiceNode& node, std::string_view typed, bool is_apart) {
    const Modifier& modifier = node.style.modifiers.back();
    const bool drops = modifier.kind == Modifier::Kind::drop_lowest;
    const bool is_idle = node.parts[0].kind == Kind::number && node.style.modifiers.size() == 1 &&
                         modifier.amount != blank_number &&
                         node.parts[0].value < modifier.amount + (drops ? 1 : 0);
    if (is_idle && is_apart) throw Problem(message("dice.second_dice", typed));
    constexpr int smallest_usual_die = 4;
    if (drops && (is_idle || (is_apart && modifier.amount >= smallest_usual_die)))
      warnings_.push_back(message("dice.drop_not_dice", typed));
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
    const bool point =
        length < rest_.size() && (rest_[length] == '.' || (rest_[length] == ',' && !commas_separate_));
    if (point && digits_from(length + 1) > length + 1) length = digits_from(length + 1);
    if (length == 0) return {};
    const std::string_view digits = rest_.substr(0, length);
    rest_.remove_prefix(length);
    try {
      return constant(Number::parse("0" + replace_all(digits, ",", ".")).value());
    } catch (const ArithmeticError&) {
      throw Problem(message("dice.number_too_large", digits));
    }
  }

  std::size_t digits_from(std::size_t start) const {
    return std::min(rest_.find_first_not_of("0123456789", start), rest_.size());
  }

  bool take_times_letter() { return !sees_comment() && !foreign_spelling(rest_) && (take("x") || take("х")); }

  std::optional<Kind> take_times_or_division() {
    skip_spaces();
    if (foreign_spelling(rest_)) return {};
    return take_sign({{"*", Kind::multiply},
                      {"×", Kind::multiply},
                      {"·", Kind::multiply},
                      {"/", Kind::divide},
                      {"÷", Kind::divide}});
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

  bool take(std::string_view word) { return take_word(rest_, word); }

  // Whether the space that was skipped last ends here.
  bool is_spaced() const { return rest_.data() == after_space_; }

  bool sees_comment() {
    skip_spaces();
    return is_spaced() && begins_with_words(rest_);
  }

  bool sees_keep_or_drop() const {
    std::string_view rest = rest_;
    return take_word(rest, "kh") || take_word(rest, "kl") || take_word(rest, "dh") || take_word(rest, "dl");
  }

  void expect(std::string_view bracket) {
    skip_spaces();
    if (!take(bracket)) fail_after_value(message("dice.expected_bracket", bracket));
  }

  void skip_spaces() {
    for (std::size_t at = 0; !rest_.empty() && is_space(next_character(rest_, at)); at = 0) {
      rest_.remove_prefix(at);
      after_space_ = rest_.data();
    }
  }

  // What cannot follow a value here may be right in another roller, and then the refusal names our way.
  [[noreturn]] void fail_after_value(const Text& expected) const {
    if (const std::optional<Text> advice = foreign_spelling(rest_)) throw Problem(*advice);
    if (sees_keep_or_drop()) throw Problem(message("dice.stray_modifier"));
    const std::string_view before = trim(roll_.substr(0, roll_.size() - rest_.size()));
    if (before.find_first_not_of("0123456789") == before.npos && begins_with_dice(rest_))
      throw Problem(message("dice.foreign", printable(text_), std::string(before) + "#" + printable(rest_)));
    if (rest_.starts_with(',') && std::ranges::count(before, '(') > std::ranges::count(before, ')'))
      throw Problem(message("dice.group_in_brackets", "{d8, d6}kh1"));
    fail(expected);
  }

  [[noreturn]] void fail(const Text& expected) const {
    if (rest_.empty()) throw Problem(message("dice.ends_early", printable(text_), expected));
    std::size_t at = 0;
    const std::size_t place = count_characters(text_.substr(0, text_.size() - rest_.size())) + 1;
    throw Problem(message("dice.unexpected", printable(text_), place,
                          describe_character(next_character(rest_, at)), expected));
  }

  std::string_view text_;
  std::string_view roll_;  // Without its repeats.
  std::string_view rest_;
  const DiceNames* names_;
  const char* after_space_ = nullptr;
  std::vector<Text> warnings_;
  bool commas_separate_ = false;  // In min(1,5) the comma is not a decimal one.
};

}  // namespace

ReadRoll read_roll(std::string_view text, std::size_t start, const DiceNames* names) {
  return NotationReader(text, start, names).whole();
}

}  // namespace sekundant
