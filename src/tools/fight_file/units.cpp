#include "tools/fight_file/units.h"

#include <algorithm>
#include <array>

#include "base/text/message.h"
#include "base/text/pattern.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"

namespace sekundant {
namespace {

// Null if the word is no unit.
const Synonyms* unit_named(std::string_view word) {
  static const std::array units{Synonyms(message("input.words_for_paces")),
                                Synonyms(message("input.words_for_metres")),
                                Synonyms(message("input.words_for_points"))};
  if (word.ends_with('.')) word.remove_suffix(1);
  const auto unit = std::ranges::find_if(units, [&](const Synonyms& one) { return one.include(word); });
  return unit != units.end() ? &*unit : nullptr;
}

// From a sentence with "{distance|pace|paces}" or "{target.distance} m".
const Synonyms* unit_of(const Lexicon& lexicon, const Field& field) {
  for (const auto& entry : lexicon.sentences) {
    const std::string_view sentence = entry.first;
    if (sentence.find(field.id) == sentence.npos) continue;
    for (const Blank& blank : blanks_of(sentence)) {
      if (blank.name.substr(blank.name.rfind('.') + 1) != field.id) continue;
      const std::string_view rest =
          trim(sentence.substr(sentence.find('}', blank.name.data() - sentence.data()) + 1));
      const Synonyms* unit =
          unit_named(blank.plurals.empty() ? rest.substr(0, rest.find_first_of(" ,.:;")) : blank.plurals[0]);
      if (unit != nullptr) return unit;
    }
  }
  return nullptr;
}

}  // namespace

std::string_view without_unit(const Lexicon& lexicon, const Field& field, std::string_view typed) {
  const std::size_t end = typed.find_last_of("0123456789") + 1;
  const std::string_view word = trim(typed.substr(end));
  std::size_t at = 0;
  if (end == 0 || word.empty() || !is_letter(next_character(word, at))) return typed;
  const Synonyms* unit = unit_named(word);
  if (unit == nullptr) throw Problem(message("input.word_after_number", excerpt(typed), excerpt(word)));
  if (const Synonyms* own = unit_of(lexicon, field); own != nullptr && own != unit)
    throw Problem(message("input.other_unit", excerpt(typed)));
  return typed.substr(0, end);
}

}  // namespace sekundant
