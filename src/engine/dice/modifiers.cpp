// Reading and writing the modifiers of a handful.
#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "engine/dice/handful.h"

namespace sekundant {
namespace {

enum class Argument : std::uint8_t { optional_count, number, optional_test, test };

struct ModifierSpelling {
  std::string_view word;
  Modifier::Kind kind;
  Argument argument;
};

// Longer words come before their own beginnings, and the usual spelling of each kind comes first.
constexpr std::array<ModifierSpelling, 11> modifier_spellings{{
    {"kh", Modifier::Kind::keep_highest, Argument::optional_count},
    {"kl", Modifier::Kind::keep_lowest, Argument::optional_count},
    {"k", Modifier::Kind::keep_highest, Argument::number},
    {"dh", Modifier::Kind::drop_highest, Argument::optional_count},
    {"dl", Modifier::Kind::drop_lowest, Argument::optional_count},
    {"!", Modifier::Kind::explode, Argument::optional_test},
    {"ro", Modifier::Kind::reroll_once, Argument::test},
    {"r", Modifier::Kind::reroll, Argument::test},
    {"min", Modifier::Kind::clamp_min, Argument::number},
    {"max", Modifier::Kind::clamp_max, Argument::number},
    {"cs", Modifier::Kind::count_successes, Argument::test},
}};

constexpr std::array<std::pair<std::string_view, FaceTest::Relation>, 7> relation_spellings{{
    {"<=", FaceTest::Relation::at_most},
    {">=", FaceTest::Relation::at_least},
    {"≤", FaceTest::Relation::at_most},
    {"≥", FaceTest::Relation::at_least},
    {"<", FaceTest::Relation::less},
    {">", FaceTest::Relation::greater},
    {"=", FaceTest::Relation::equal},
}};

bool take_word(std::string_view& text, std::string_view word) {
  if (text.size() < word.size()) return false;
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (std::tolower(static_cast<unsigned char>(text[i])) != static_cast<unsigned char>(word[i]))
      return false;
  }
  text.remove_prefix(word.size());
  return true;
}

std::optional<std::int64_t> take_whole(std::string_view& text, bool may_be_negative) {
  if (!may_be_negative && text.starts_with('-')) return {};
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc::invalid_argument) return {};
  const std::string_view digits = text.substr(0, end - text.data());
  if (error != std::errc{} || value > most_sides || value < -most_sides) {
    throw Problem(message("dice.modifier_too_large", digits, most_sides));
  }
  text.remove_prefix(digits.size());
  return value;
}

std::optional<FaceTest> take_test(std::string_view& text) {
  for (const auto& [sign, relation] : relation_spellings) {
    std::string_view rest = text;
    if (!take_word(rest, sign)) continue;
    const auto value = take_whole(rest, true);
    if (!value) throw Problem(message("dice.modifier_needs_number", sign));
    text = rest;
    return FaceTest{relation, *value};
  }
  if (const auto value = take_whole(text, false)) return FaceTest{FaceTest::Relation::equal, *value};
  return {};
}

std::optional<Modifier> take_modifier(std::string_view& text) {
  if (text.starts_with("!=")) return {};  // "d6!=3" is a comparison.
  for (const auto& [word, kind, argument] : modifier_spellings) {
    std::string_view rest = text;
    if (!take_word(rest, word)) continue;
    Modifier modifier{kind};
    bool complete = argument == Argument::optional_count || argument == Argument::optional_test;
    if (argument == Argument::test || argument == Argument::optional_test) {
      modifier.test = take_test(rest);
      complete |= modifier.test.has_value();
    } else if (const auto amount = take_whole(rest, false)) {
      modifier.amount = *amount;
      complete = true;
    }
    if (!complete) {
      std::size_t at = 0;
      if (!rest.empty() && is_letter(next_character(rest, at))) return {};  // Some other word.
      throw Problem(message("dice.modifier_needs_number", word));
    }
    text = rest;
    return modifier;
  }
  return {};
}

std::string notation_of(const Modifier& modifier) {
  const auto& spelling = *std::ranges::find(modifier_spellings, modifier.kind, &ModifierSpelling::kind);
  std::string text(spelling.word);
  if (spelling.argument == Argument::number || spelling.argument == Argument::optional_count) {
    return text + std::to_string(modifier.amount);
  }
  if (!modifier.test) return text;
  for (const auto& [sign, relation] : relation_spellings) {
    if (relation != modifier.test->relation) continue;
    if (relation != FaceTest::Relation::equal || modifier.test->value < 0) text += sign;
    break;
  }
  return text + std::to_string(modifier.test->value);
}

}  // namespace

std::vector<Modifier> read_modifiers(std::string_view& text) {
  std::vector<Modifier> modifiers;
  while (const auto modifier = take_modifier(text)) {
    if (modifiers.size() == most_modifiers) throw Problem(message("dice.too_many_modifiers", most_modifiers));
    if (!modifiers.empty() && modifiers.back().kind == Modifier::Kind::count_successes) {
      throw Problem(message("dice.after_successes"));
    }
    if (!modifiers.empty() && modifiers.back().kind == Modifier::Kind::explode && !modifiers.back().test &&
        modifier->kind == Modifier::Kind::explode) {
      throw Problem(message("dice.compounding"));
    }
    modifiers.push_back(*modifier);
  }
  return modifiers;
}

std::string notation_of(const Handful& handful) {
  std::string text = handful.count == 1 ? "d" : std::to_string(handful.count) + "d";
  text += handful.style.fudge ? "F" : std::to_string(handful.sides);
  for (const Modifier& modifier : handful.style.modifiers) text += notation_of(modifier);
  return text;
}

}  // namespace sekundant
