// Reading and writing modifiers.
#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "engine/dice/modifiers.h"

namespace sekundant {
namespace {

enum class Argument : std::uint8_t { optional_count, number, optional_test, test };

using Spellings = std::array<std::string_view, languages.size()>;

struct ModifierSpelling {
  Spellings words;  // The first edition has only the English one.
  Modifier::Kind kind;
  Argument argument;
  DiceEdition since = DiceEdition::first;
};

// Longer words come before their own beginnings, and the usual spelling of each kind comes first.
constexpr auto modifier_spellings = std::to_array<ModifierSpelling>({
    {{"kh", "лучш", "кращ"}, Modifier::Kind::keep_highest, Argument::optional_count},
    {{"kl", "худш", "гірш"}, Modifier::Kind::keep_lowest, Argument::optional_count},
    {{"k", "лучш", "кращ"}, Modifier::Kind::keep_highest, Argument::number},
    {{"dh", "безлучш", "безкращ"}, Modifier::Kind::drop_highest, Argument::optional_count},
    {{"dl", "безхудш", "безгірш"}, Modifier::Kind::drop_lowest, Argument::optional_count},
    {{"d", "безхудш", "безгірш"}, Modifier::Kind::drop_lowest, Argument::number, DiceEdition::second},
    {{"!!", "!!", "!!"}, Modifier::Kind::compound, Argument::optional_test, DiceEdition::second},
    {{"!o", "!раз", "!раз"}, Modifier::Kind::explode_once, Argument::optional_test, DiceEdition::second},
    {{"!p", "!проб", "!проб"}, Modifier::Kind::penetrate, Argument::optional_test, DiceEdition::second},
    {{"!", "!", "!"}, Modifier::Kind::explode, Argument::optional_test},
    {{"ro", "перераз", "перераз"}, Modifier::Kind::reroll_once, Argument::test},
    {{"r", "пере", "пере"}, Modifier::Kind::reroll, Argument::test},
    {{"min", "мин", "мін"}, Modifier::Kind::clamp_min, Argument::number},
    {{"max", "макс", "макс"}, Modifier::Kind::clamp_max, Argument::number},
    {{"cs", "усп", "усп"}, Modifier::Kind::count_successes, Argument::test},
});
constexpr Spellings failure_spellings{"f", "пров", "пров"};
constexpr Spellings die_spellings{"d", "к", "к"};
constexpr Spellings fudge_spellings{"F", "Ф", "Ф"};

bool take_any(std::string_view& text, const Spellings& words, DiceEdition edition) {
  if (edition == DiceEdition::first) return take_word(text, words.front());
  return std::ranges::any_of(words, [&](std::string_view word) { return take_word(text, word); });
}

constexpr std::array<std::pair<std::string_view, FaceTest::Relation>, 7> relation_spellings{{
    {"<=", FaceTest::Relation::at_most},
    {">=", FaceTest::Relation::at_least},
    {"≤", FaceTest::Relation::at_most},
    {"≥", FaceTest::Relation::at_least},
    {"<", FaceTest::Relation::less},
    {">", FaceTest::Relation::greater},
    {"=", FaceTest::Relation::equal},
}};

std::optional<std::int64_t> take_whole(std::string_view& text, bool may_be_negative, DiceEdition edition) {
  if (edition != DiceEdition::first && text.starts_with('(')) return blank_number;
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

std::optional<FaceTest> take_test(std::string_view& text, DiceEdition edition) {
  for (const auto& [sign, relation] : relation_spellings) {
    std::string_view rest = text;
    if (!take_word(rest, sign)) continue;
    const auto value = take_whole(rest, true, edition);
    if (!value) throw Problem(message("dice.modifier_needs_number", sign));
    text = rest;
    return FaceTest{relation, *value};
  }
  if (const auto value = take_whole(text, false, edition)) return FaceTest{FaceTest::Relation::equal, *value};
  return {};
}

std::optional<Modifier> take_modifier(std::string_view& text, DiceEdition edition) {
  if (text.starts_with("!=")) return {};  // "d6!=3" is a comparison, and so is "d6!!=3".
  for (const auto& [words, kind, argument, since] : modifier_spellings) {
    std::string_view rest = text;
    if (since > edition || !take_any(rest, words, edition)) continue;
    const std::string_view word = text.substr(0, text.size() - rest.size());
    if (word == "!!" && rest.starts_with('=')) continue;
    Modifier modifier{kind};
    bool complete = argument == Argument::optional_count || argument == Argument::optional_test;
    if (argument == Argument::test || argument == Argument::optional_test) {
      modifier.test = take_test(rest, edition);
      complete |= modifier.test.has_value();
    } else if (const auto amount = take_whole(rest, false, edition)) {
      modifier.amount = *amount;
      complete = true;
    }
    if (!complete) {
      std::size_t at = 0;
      // It is some other word. A rule file may well have a name such as "d6d".
      if (word == "d" || word == "D" || (!rest.empty() && is_letter(next_character(rest, at)))) return {};
      throw Problem(message("dice.modifier_needs_number", word));
    }
    text = rest;
    return modifier;
  }
  return {};
}

// The "f1" of "cs>=4f1".
bool take_failure(std::string_view& text, Modifier& last, DiceEdition edition) {
  std::string_view rest = text;
  if (edition == DiceEdition::first || last.kind != Modifier::Kind::count_successes || last.failure ||
      !take_any(rest, failure_spellings, edition)) {
    return false;
  }
  last.failure = take_test(rest, edition);
  if (last.failure) text = rest;
  return last.failure.has_value();
}

std::string digits_or_blank(std::int64_t number) {
  return number == blank_number ? "(?)" : std::to_string(number);
}

}  // namespace

bool take_word(std::string_view& text, std::string_view word) {
  if (text.size() < word.size()) return false;
  for (std::size_t i = 0; i < word.size(); ++i) {
    if (std::tolower(static_cast<unsigned char>(text[i])) != static_cast<unsigned char>(word[i]))
      return false;
  }
  text.remove_prefix(word.size());
  return true;
}

ModifierRead read_modifier(std::string_view& text, std::vector<Modifier>& modifiers, DiceEdition edition) {
  const auto ending_in = [](std::int64_t number) {
    return number == blank_number ? ModifierRead::blank : ModifierRead::whole;
  };
  if (!modifiers.empty() && take_failure(text, modifiers.back(), edition))
    return ending_in(modifiers.back().failure->value);
  const std::optional<Modifier> modifier = take_modifier(text, edition);
  if (!modifier) return ModifierRead::nothing;
  if (modifiers.size() == most_modifiers) throw Problem(message("dice.too_many_modifiers", most_modifiers));
  if (!modifiers.empty()) {
    const Modifier& last = modifiers.back();
    if (last.kind == Modifier::Kind::count_successes) throw Problem(message("dice.after_successes"));
    if (last.explodes() && !last.test && modifier->explodes()) throw Problem(message("dice.explodes_twice"));
  }
  modifiers.push_back(*modifier);
  return ending_in(modifier->test ? modifier->test->value : modifier->amount);
}

std::string respelled_dice(std::string_view piece, bool begins_with_die, Language language) {
  const auto in = [&](const Spellings& words) { return words[static_cast<std::size_t>(language)]; };
  std::string text;
  if (begins_with_die) {
    std::size_t letter = 0;
    next_character(piece, letter);
    piece.remove_prefix(letter);
    text = in(die_spellings);
    const auto fudge =
        std::ranges::find_if(fudge_spellings, [&](auto word) { return piece.starts_with(word); });
    if (fudge != fudge_spellings.end()) {
      piece.remove_prefix(fudge->size());
      text += in(fudge_spellings);
    }
  }
  while (!piece.empty()) {
    const auto modifier = std::ranges::find_if(modifier_spellings, [&](const ModifierSpelling& one) {
      return take_any(piece, one.words, DiceEdition::second);
    });
    if (modifier != modifier_spellings.end()) {
      text += in(modifier->words);
    } else if (take_any(piece, failure_spellings, DiceEdition::second)) {
      text += in(failure_spellings);
    } else {
      text += piece.front();
      piece.remove_prefix(1);
    }
  }
  return text;
}

std::string notation_of(const FaceTest& test) {
  const bool is_negative = test.value < 0 && test.value != blank_number;
  if (test.relation == FaceTest::Relation::equal && !is_negative) return digits_or_blank(test.value);
  const auto& spelling =
      *std::ranges::find_if(relation_spellings, [&](const auto& one) { return one.second == test.relation; });
  return std::string(spelling.first) + digits_or_blank(test.value);
}

std::string notation_of(const std::vector<Modifier>& modifiers) {
  std::string text;
  for (const Modifier& modifier : modifiers) {
    const auto& spelling = *std::ranges::find(modifier_spellings, modifier.kind, &ModifierSpelling::kind);
    text += spelling.words.front();
    if (spelling.argument == Argument::number || spelling.argument == Argument::optional_count)
      text += digits_or_blank(modifier.amount);
    if (modifier.test) text += notation_of(*modifier.test);
    if (modifier.failure) text += "f" + notation_of(*modifier.failure);
  }
  return text;
}

}  // namespace sekundant
