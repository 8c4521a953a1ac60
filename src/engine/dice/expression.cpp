// Cuts what was typed into its repeats, its roll and its comment.
#include "engine/dice/expression.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "engine/dice/lookalikes.h"
#include "engine/dice/reader.h"
#include "engine/dice/warnings.h"

namespace sekundant {
namespace {

// The first "#" from `start` on that is not in a label, or the end.
std::size_t find_hash(std::string_view text, std::size_t start) {
  bool in_label = false;
  for (; start < text.size() && (in_label || text[start] != '#'); ++start)
    in_label = text[start] == '[' || (in_label && text[start] != ']');
  return start;
}

// Only as much as an expression may have, since a comment can be of any length.
std::string_view opening_of(std::string_view text) { return text.substr(0, longest_dice_expression); }

// "3#d20" has repeats, and "3 # apples" has a comment.
bool has_repeats(std::string_view before, std::string_view after) {
  if (before.empty() || before.find_first_not_of("0123456789") != before.npos || after.empty()) return false;
  if (begins_with_words(after)) return false;
  return begins_with_dice(after) || mentions_dice(after) ||
         after.find_first_not_of("0123456789+-*/() ") == after.npos;
}

std::int64_t repeats_in(std::string_view digits) {
  std::int64_t repeats = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), repeats);
  if (repeats < 1 || repeats > most_repeats) throw Problem(message("dice.bad_repeats", most_repeats));
  return repeats;
}

// Words with no "#" before them must not hide a part of the roll.
void check_words(std::string_view words, std::vector<Text>& warnings) {
  if (mentions_dice(words)) throw Problem(message("dice.dice_in_words", printable(words)));
  const std::string spaced = " " + std::string(words);
  const auto adds_number = [&](std::string_view sign) {
    for (std::size_t at = spaced.find(sign); at != std::string::npos; at = spaced.find(sign, at + 1)) {
      const std::string_view after = trim(std::string_view(spaced).substr(at + sign.size()));
      if (!after.empty() && is_digit(after[0])) return true;
    }
    return false;
  };
  const auto signs = {"+", "*", " -", " −", " plus", " minus", " плюс", " минус", " мінус"};
  if (std::ranges::any_of(signs, adds_number))
    warnings.push_back(message("dice.sum_in_words", printable(words)));
}

void put_values(DiceNode& node, std::span<const Number> values) {
  if (node.name >= 0) node.value = values[node.name];
  for (DiceNode& part : node.parts) put_values(part, values);
}

bool has_name(const DiceNode& node) { return node.name >= 0 || std::ranges::any_of(node.parts, has_name); }

}  // namespace

DiceExpression parse_dice(std::string_view text, DiceEdition edition, const DiceNames* names) {
  if (!is_valid_utf8(text)) throw Problem(message("dice.not_text"));
  text = trim(text);
  DiceExpression expression;
  std::size_t start = 0;
  std::size_t end = find_hash(text, 0);
  if (edition != DiceEdition::first && end < text.size()) {
    const std::string_view before = trim(text.substr(0, end));
    const std::size_t next = find_hash(text, end + 1);
    if (has_repeats(before, opening_of(trim(text.substr(end + 1, next - end - 1))))) {
      expression.repeats = repeats_in(before);
      start = std::exchange(end, next) + 1;
    }
  }
  const std::string_view typed = trim(text.substr(0, end));
  if (typed.empty()) throw Problem(message("dice.empty"));
  if (count_characters(typed) > longest_dice_expression)
    throw Problem(message("dice.too_long", longest_dice_expression));

  ReadRoll read = read_roll(typed, start, names);
  expression.has_names = has_name(read.root);
  const std::size_t length = typed.size() - read.words.size();
  expression.text = trim(typed.substr(0, length));
  expression.comment =
      printable(trim(text.substr(read.words.empty() ? std::min(end + 1, text.size()) : length)));
  std::vector<Text> warnings = std::move(read.warnings);
  check_words(read.words, warnings);
  if (!expression.has_names) add_warnings(read.root, warnings);
  if (const std::string_view comment = opening_of(expression.comment);
      mentions_dice(comment) && (begins_with_dice(comment) || !mentions_dice(expression.text))) {
    warnings.push_back(message("dice.dice_in_comment"));
  }
  for (Text& warning : warnings) {
    if (std::ranges::count(expression.warnings, warning) == 0)
      expression.warnings.push_back(std::move(warning));
  }
  expression.root = std::make_shared<const DiceNode>(std::move(read.root));
  return expression;
}

DiceExpression parse_single_roll(std::string_view text, DiceEdition edition, const DiceNames* names) {
  DiceExpression expression = parse_dice(text, edition, names);
  if (expression.repeats) throw Problem(message("dice.repeats_not_here", expression.text));
  return expression;
}

DiceExpression with_values(const DiceExpression& expression, std::span<const Number> values) {
  DiceExpression bound{.text = expression.text, .root = expression.root};
  if (!expression.has_names) return bound;
  DiceNode root = *expression.root;
  put_values(root, values);
  bound.root = std::make_shared<const DiceNode>(std::move(root));
  return bound;
}

}  // namespace sekundant
