#include "engine/program/gender.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/typed/typed.h"

namespace sekundant {
namespace {

// Each entry is a comma-separated list of spellings. The first is the label.
Text words_for(Gender gender) {
  switch (gender) {
    case Gender::male: return message("program.words_for_male");
    case Gender::female: return message("program.words_for_female");
    case Gender::neuter: return message("program.words_for_neuter");
    case Gender::plural: break;
  }
  return message("program.words_for_plural");
}

bool is_gender_field(const Lexicon& lexicon, const Field& field) {
  if (field.kind != Field::Kind::word && field.kind != Field::Kind::text) return false;
  static const Synonyms names(message("input.key.gender"));
  return std::ranges::any_of(lexicon.spellings(field.id),
                             [&](const std::string& name) { return names.include(name); });
}

}  // namespace

std::string_view id_of(Gender gender) {
  constexpr std::array<std::string_view, genders.size()> ids{"male", "female", "neuter", "plural"};
  return ids[static_cast<std::size_t>(gender)];
}

Text label_of(Gender gender) {
  Text label = words_for(gender);
  for (const Language language : languages) label.in(language).resize(label.in(language).find(','));
  return label;
}

std::optional<Gender> gender_from(std::string_view typed) {
  static const std::array spellings{Synonyms(words_for(Gender::male)), Synonyms(words_for(Gender::female)),
                                    Synonyms(words_for(Gender::neuter)), Synonyms(words_for(Gender::plural))};
  if (typed.ends_with('.')) typed.remove_suffix(1);
  for (const Gender gender : genders) {
    if (typed == id_of(gender) || spellings[static_cast<std::size_t>(gender)].include(typed)) return gender;
  }
  return std::nullopt;
}

GenderTerms find_gender_terms(const Program& program) {
  GenderTerms terms;
  for (int index = 0; const Field& field : program.sheet) {
    if (program.lexicon.means("gender", field.id)) terms.has_key = false;
    if (terms.own_field < 0 && is_gender_field(program.lexicon, field)) terms.own_field = index;
    ++index;
  }
  return terms;
}

Gender gender_of(const Program& program, const Sheet& sheet) {
  if (sheet.gender) return *sheet.gender;
  if (program.gender.own_field < 0) return Gender::male;
  const Field& field = program.sheet[program.gender.own_field];
  const Value& own = sheet.values[program.gender.own_field];
  const Value& value = own.given ? own : field.preset;
  if (!value.given) return Gender::male;
  const std::vector<std::string> spellings =
      field.kind == Field::Kind::word ? program.lexicon.spellings(program.words[value.number.index()])
                                      : std::vector{value.text};
  for (const std::string& spelling : spellings) {
    if (const auto gender = gender_from(spelling)) return *gender;
  }
  return Gender::male;
}

}  // namespace sekundant
