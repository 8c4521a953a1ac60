#include "tools/builder/vocabulary.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "engine/language/dialect.h"
#include "tools/fight_file/keys.h"
#include "tools/translation/renaming.h"

namespace sekundant::builder {
namespace {

// Far below the language's own limit, since our names are made from it.
constexpr std::size_t longest_label = 40;

bool has_other_meaning(const std::string& name, Language language) {
  // The rules are first written with English keywords.
  const auto begins_phrase = [&](Keyword keyword) {
    const std::string_view english = phrase_of(keyword);
    return name == english.substr(0, english.find(' ')) && keyword >= Keyword::for_each &&
           keyword < Keyword::it;
  };
  return builtin_named(replace_all(name, "’", "'"), role::value | role::member, language) ||
         is_key(name, FightKey::name) || is_key(name, FightKey::side) || is_key(name, FightKey::tactic) ||
         name == phrase_of(Keyword::correct) || std::ranges::any_of(all_keywords(), begins_phrase);
}

}  // namespace

std::string label_of(const std::string& name) { return replace_all(name, "_", " "); }

std::string with_decimal_points(std::string text) {
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    if (text[at] == ',' && is_digit(text[at - 1]) && is_digit(text[at + 1])) text[at] = '.';
  }
  return text;
}

std::string Formula::text(const Parties& parties) const {
  using enum Piece::Owner;
  std::string text;
  for (const Piece& piece : pieces) {
    const std::string& whose = piece.owner == own        ? parties.own
                               : piece.owner == attacker ? parties.attacker
                                                         : parties.target;
    text += piece.owner == nobody || whose.empty() ? piece.text : whose + "." + piece.text;
  }
  return text;
}

std::string Formula::cell() const {
  const std::string plain = text({});
  return is_sum || plain.find(' ') != plain.npos ? "(" + plain + ")" : plain;
}

std::string Vocabulary::claim(const std::string& label) {
  if (count_characters(label) > longest_label)
    throw Problem(message("language.token_too_long", longest_label));
  std::string name = name_from(without_capital(label));
  if (!can_be_name(name, language_)) throw Problem(message("builder.not_a_name", excerpt(label)));
  if (has_other_meaning(name, language_)) throw Problem(message("builder.name_has_meaning", excerpt(label)));
  if (!taken_.insert(fold(name)).second) throw Problem(message("builder.name_twice", excerpt(label)));
  return name;
}

bool Vocabulary::is_free(const std::string& name) const {
  return !taken_.contains(fold(name)) && !has_other_meaning(name, language_);
}

std::string Vocabulary::own(const Text& choices) {
  std::string& name = own_[choices.in(language_)];
  if (!name.empty()) return name;
  const std::vector<std::string_view> words = split(choices.in(language_), ',');
  for (std::size_t tried = 0; name.empty() || !is_free(name); ++tried)
    name = tried < words.size() ? name_from(words[tried])
                                : name_from(words.front()) + "_" + std::to_string(tried + 1);
  taken_.insert(fold(name));
  return name;
}

void Vocabulary::add(const Quantity& quantity) {
  quantities_[fold(quantity.name)] = quantity;
  taken_.insert(fold(quantity.name));
}

void Vocabulary::add_as(const Text& spellings, const Quantity& quantity) {
  for (const std::string_view word : split(spellings.in(language_), ','))
    quantities_.emplace(fold(word), quantity);
}

const Quantity* Vocabulary::find(const std::string& label) const {
  const auto found = quantities_.find(fold(label));
  return found == quantities_.end() ? nullptr : &found->second;
}

Change Vocabulary::change(const std::string& typed) const {
  using enum Change::Kind;
  if (typed.empty()) return {};
  std::size_t after = 0;
  const char32_t sign = next_character(typed, after);
  const std::string rest(trim(std::string_view(typed).substr(after)));
  const auto is_among = [&](std::u32string_view signs) { return signs.find(sign) != signs.npos; };
  const bool is_letter_for_times = is_among(U"xXхХ") && !rest.empty() && is_digit(rest.front());
  if (is_among(U"/÷")) return {times, formula("1/" + rest, FormulaUse::after_hit)};
  const Change::Kind kind = is_among(U"×*") || is_letter_for_times ? times
                            : sign == '+'                          ? plus
                            : is_among(U"-−–—")                    ? minus
                                                                   : instead;
  Change made{kind, formula(kind == instead ? typed : rest, FormulaUse::after_hit)};
  if (made.value.empty()) throw Problem(message("input.does_not_fit", excerpt(typed)));
  // "+50%" can only be meant as a share of the damage.
  if (kind != times && made.value.words.ends_with('%') && !made.value.is_sum) {
    const std::string whole = kind == instead ? "" : kind == plus ? "100% + " : "100% - ";
    return {times, formula(whole + (kind == instead ? typed : rest), FormulaUse::after_hit)};
  }
  return made;
}

}  // namespace sekundant::builder
