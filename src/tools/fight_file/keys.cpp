#include "tools/fight_file/keys.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"

namespace sekundant {
namespace {

// Each entry is a comma-separated list of spellings. The first is the label, and in English also the id.
const Text& spellings_of(FightKey key) {
  static const std::array spellings{
      message("input.key.rules"),   message("input.key.date"),   message("input.key.settings"),
      message("input.key.fighter"), message("input.key.move"),   message("input.key.name"),
      message("input.key.side"),    message("input.key.tactic"), message("input.key.gender"),
      message("input.key.lapsed"),  message("input.key.count"),  message("input.key.moved_by"),
      message("input.key.actor"),   message("input.key.action"), message("input.key.description"),
      message("input.key.target"),  message("input.key.field"),  message("input.key.value"),
      message("input.key.reason"),  message("input.key.dice"),   message("input.key.expect"),
      message("input.key.says"),    message("input.key.winner"), message("input.key.state"),
      message("input.key.status"),  message("input.key.kept"),   message("input.key.nobody"),
      message("input.key.waiting"), message("input.key.over")};
  static_assert(std::tuple_size_v<decltype(spellings)> == fight_key_count);
  return spellings[static_cast<std::size_t>(key)];
}

std::string_view first_spelling(std::string_view spellings) {
  return spellings.substr(0, spellings.find(','));
}

const Document no_value;

// Folding a key's spellings afresh for every table would be most of the cost of reading a file.
const KnownNames& names_of_key(FightKey key) {
  static const std::vector<KnownNames> each = [] {
    std::vector<KnownNames> names(fight_key_count);
    for (std::size_t i = 0; i < names.size(); ++i) names[i].add(static_cast<FightKey>(i));
    return names;
  }();
  return each[static_cast<std::size_t>(key)];
}

}  // namespace

std::string_view id_of(FightKey key) { return first_spelling(spellings_of(key).in(Language::en)); }

Text label_of(FightKey key) {
  Text label;
  for (const Language language : languages)
    label.in(language) = first_spelling(spellings_of(key).in(language));
  return label;
}

Text word_for(FightKey key) {
  Text word;
  for (const Language language : languages) {
    word.in(language) = replace_all(label_of(key).in(language), " ", "_");
    for (const std::string_view spelling : split(spellings_of(key).in(language), ',')) {
      if (trim(spelling).find(' ') != std::string_view::npos) continue;
      word.in(language) = trim(spelling);
      break;
    }
  }
  return word;
}

bool is_key(std::string_view typed, FightKey key) { return names_of_key(key).find(typed).has_value(); }

InputPlace place_at(FightKey key, const InputPlace& table) { return names_of_key(key).place_of(0, table); }

const Document& value_at(const Document& table, FightKey key) {
  if (const Document* exact = table.find(id_of(key))) return *exact;
  for (const auto& [typed, value] : table.members()) {
    if (is_key(typed, key)) return value;
  }
  return no_value;
}

Document take_at(Document& table, FightKey key) {
  for (const auto& member : table.members()) {
    if (is_key(member.key, key)) return table.take(std::string(member.key));
  }
  return {};
}

bool is_blank(const Document& value) {
  return value.is_null() || (value.is_scalar() && trim(value.text()).empty());
}

KnownNames::KnownNames(std::initializer_list<FightKey> keys) {
  for (const FightKey key : keys) add(key);
}

KnownNames& KnownNames::add(std::string id, Text label, const std::vector<std::string>& spellings) {
  const int index = static_cast<int>(ids_.size());
  by_id_.emplace(fold(id), index);
  spellings_.push_back(id);
  for (const std::string& spelling : spellings) {
    if (by_spelling_.emplace(fold(spelling), index).second) spellings_.push_back(spelling);
  }
  ids_.push_back(std::move(id));
  labels_.push_back(std::move(label));
  return *this;
}

KnownNames& KnownNames::add(FightKey key) {
  std::vector<std::string> spellings;
  for (const Language language : languages) {
    for (const auto spelling : split(spellings_of(key).in(language), ','))
      spellings.emplace_back(trim(spelling));
  }
  return add(std::string(id_of(key)), label_of(key), spellings);
}

KnownNames& KnownNames::add(const Lexicon& lexicon, const std::string& id) {
  return add(id, lexicon.label(id), lexicon.spellings(id));
}

KnownNames& KnownNames::add(const Lexicon& lexicon, const std::vector<Field>& fields) {
  for (const Field& field : fields) add(lexicon, field.id);
  return *this;
}

std::optional<int> KnownNames::find(std::string_view typed) const {
  // Two ids may fold alike, and each must still be within reach.
  if (const auto exact = std::ranges::find(ids_, typed); exact != ids_.end()) return exact - ids_.begin();
  const std::string wanted = fold(typed);
  for (const auto* names : {&by_id_, &by_spelling_}) {
    if (const auto found = names->find(wanted); found != names->end()) return found->second;
  }
  return std::nullopt;
}

int KnownNames::choose(const Document& typed, const InputPlace& place) const {
  const bool is_word = typed.is_scalar() && !is_blank(typed);
  if (const auto found = is_word ? find(typed.text()) : std::nullopt) return *found;
  Text cause = is_blank(typed) ? message("input.missing") : message("input.not_one_value");
  if (is_word) cause = message("input.does_not_fit", excerpt(typed.text())) + suggestion_for(typed.text());
  throw place.problem(labels_.empty() ? cause : cause + " " + message("input.allowed", one_of(labels_)));
}

std::vector<const Document*> KnownNames::values_in(const Document& table, const InputPlace& place) const {
  if (!table.is_table() && !is_blank(table)) throw place.problem(message("input.not_a_table"));
  std::vector<const Document*> values(ids_.size(), &no_value);
  for (const auto& [key, value] : table.members()) {
    const auto found = find(key);
    if (!found) {
      const Text known =
          labels_.empty() ? message("input.no_fields") : message("input.fields", join(labels_));
      throw place.within({}, excerpt(key))
          .problem(message("input.unknown_field", excerpt(key)) + suggestion_for(key) + " " + known);
    }
    if (values[*found] != &no_value)
      throw place_of(*found, place).problem(message("input.given_twice", excerpt(key)));
    values[*found] = &value;
  }
  return values;
}

Text KnownNames::suggestion_for(std::string_view typed) const { return suggestion(typed, spellings_); }

InputPlace KnownNames::place_of(int index, const InputPlace& table) const {
  Text words = labels_[index];
  for (const Language language : languages) {
    if (table.is_in_file() && fold(words.in(language)) != fold(ids_[index]))
      words.in(language) += " (" + ids_[index] + ")";
  }
  return table.within(words, ids_[index]);
}

}  // namespace sekundant
