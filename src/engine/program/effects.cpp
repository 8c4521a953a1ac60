#include "engine/program/effects.h"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"

namespace sekundant {
namespace {

// Far above any fight's length, and far below an overflow.
constexpr Number largest_effect_number = 1'000'000;

bool is_among(std::string_view word, std::initializer_list<std::string_view> known) {
  return std::ranges::any_of(known, [&](std::string_view one) { return fold(one) == fold(word); });
}

bool leads_duration(std::string_view word) { return is_among(word, {"for", "на"}); }

bool leads_strength(std::string_view word) { return is_among(word, {"strength", "сила", "силой", "силою"}); }

bool is_unit(std::string_view word) {
  return is_among(word, {"turn", "turns", "round", "rounds", "ход", "хода", "ходов", "раунд", "раунда",
                         "раундов", "хід", "ходи", "ходів", "раунди", "раундів"});
}

// Words and numbers. A comma between digits is a decimal one, and any other ends an effect.
std::vector<std::vector<std::string>> phrases_of(std::string_view text) {
  std::vector<std::vector<std::string>> phrases(1);
  enum class Piece : std::uint8_t { none, word, number } piece = Piece::none;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t next = next_character(text, at);
    const bool digit_follows = at < text.size() && is_digit(text[at]);
    const bool is_point = piece == Piece::number && (next == ',' || next == '.') && digit_follows;
    const bool is_minus = piece == Piece::none && (next == '-' || next == U'−') && digit_follows;
    const bool ends = !is_point && std::u32string_view(U",;+\n").find(next) != std::u32string_view::npos;
    if (ends) phrases.emplace_back();
    const bool parts =
        ends || is_space(next) || std::u32string_view(U"():.").find(next) != std::u32string_view::npos;
    const Piece kind = is_digit(next) || is_point || is_minus ? Piece::number
                       : parts                                ? Piece::none
                                                              : Piece::word;
    if (std::exchange(piece, kind) != kind && kind != Piece::none) phrases.back().emplace_back();
    if (kind != Piece::none) phrases.back().back() += is_point ? "." : is_minus ? "-" : to_utf8(next);
  }
  std::erase_if(phrases, [](const auto& words) { return words.empty(); });
  return phrases;
}

std::optional<Number> number_in(const std::string& word) try {
  const std::optional<Number> number = Number::parse(word);
  return number && number->abs() <= largest_effect_number ? number : std::nullopt;
} catch (const ArithmeticError&) {
  return std::nullopt;
}

// Takes the effect's name off the front. The longest counts, since a name may have several words.
int take_effect(const Program& program, std::span<const std::string>& words, const std::string& typed) {
  constexpr std::size_t most_words_in_name = 8;
  for (std::size_t count = std::min(words.size(), most_words_in_name); count > 0; --count) {
    std::string name;
    for (const std::string& word : words.first(count)) name += word;
    const auto found = std::ranges::find_if(
        program.effects, [&](const Effect& effect) { return program.lexicon.means(name, effect.id); });
    if (found == program.effects.end()) continue;
    words = words.subspan(count);
    return static_cast<int>(found - program.effects.begin());
  }
  std::vector<Text> labels;
  labels.reserve(program.effects.size());
  for (const Effect& effect : program.effects) labels.push_back(program.lexicon.label(effect.id));
  throw Problem(message("program.unknown_effect", excerpt(typed), one_of(labels)));
}

EffectUse read_use(const Program& program, std::span<const std::string> words) {
  const std::string typed = join({words.begin(), words.end()}, " ").in(Language::en);
  EffectUse use{take_effect(program, words, typed)};
  use.turns = program.effects[use.effect].turns.value_or(endless);
  std::optional<Number> strength;
  std::optional<Number> turns;
  bool is_clear = true;
  bool has_bare_number = false;
  while (!words.empty() && is_clear) {
    const bool is_duration = words.size() > 1 && leads_duration(words.front());
    const bool is_strength = words.size() > 1 && leads_strength(words.front());
    if (is_duration || is_strength) words = words.subspan(1);
    const std::optional<Number> number = number_in(words.front());
    const bool has_unit = !is_strength && words.size() > 1 && is_unit(words[1]);
    words = words.subspan(has_unit ? 2 : 1);
    has_bare_number = has_bare_number || !(is_duration || is_strength || has_unit);
    is_clear = number && !std::exchange(is_duration || has_unit ? turns : strength, number);
  }
  // In "stun 2" the number may be meant as either.
  if (!is_clear || (has_bare_number && !turns) || (turns && (*turns < 1 || !turns->is_whole())))
    throw Problem(message("program.unclear_effect", excerpt(typed),
                          program.lexicon.label(program.effects[use.effect].id)));
  return {use.effect, strength.value_or(1), turns.value_or(use.turns)};
}

}  // namespace

std::vector<EffectUse> parse_effects(const Program& program, std::string_view text) {
  std::vector<EffectUse> uses;
  for (const std::vector<std::string>& words : phrases_of(text)) {
    if (words.size() == 1 && (fold(words[0]).empty() || is_among(words[0], {"none", "нет", "немає"})))
      continue;
    const EffectUse use = read_use(program, words);
    if (std::ranges::count(uses, use.effect, &EffectUse::effect) > 0)
      throw Problem(message("program.effect_twice", program.lexicon.label(program.effects[use.effect].id)));
    uses.push_back(use);
  }
  return uses;
}

std::vector<Number> effect_cells(const Program& program, std::string_view text) {
  std::vector<Number> cells(2 * program.effects.size());
  for (const EffectUse& use : parse_effects(program, text)) {
    const std::size_t first = 2 * static_cast<std::size_t>(use.effect);
    cells[first] = use.turns;
    cells[first + 1] = use.strength;
  }
  return cells;
}

Text effect_in_words(const Program& program, const EffectUse& use) {
  Text words = program.lexicon.label(program.effects[use.effect].id);
  if (use.strength != 1) words += " " + Text(use.strength);
  return use.turns == endless ? words : message("program.for_turns", words, use.turns);
}

Text effects_in_words(const Program& program, std::string_view text) {
  std::vector<Text> words;
  for (const EffectUse& use : parse_effects(program, text)) words.push_back(effect_in_words(program, use));
  return join(words, " + ");
}

}  // namespace sekundant
