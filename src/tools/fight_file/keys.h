// Matches what people typed to known names: the keys of a fight file, a rule set's fields, its moves.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/document/document.h"
#include "base/typed/place.h"
#include "engine/program/field.h"
#include "engine/program/lexicon.h"

namespace sekundant {

// The keys that every fight file has, whatever its rules.
enum class FightKey : std::uint8_t {
  rules,
  date,
  settings,
  fighter,
  move,
  name,
  side,
  tactic,
  gender,
  lapsed,
  count,
  moved_by,
  actor,
  action,
  description,
  target,
  field,
  value,
  reason,
  // An example has these as well, and the last three are values.
  dice,
  expect,
  says,
  winner,
  state,
  status,
  kept,
  nobody,
  waiting,
  over,
};
inline constexpr int fight_key_count = static_cast<int>(FightKey::over) + 1;

std::string_view id_of(FightKey key);
Text label_of(FightKey key);
// The spelling to write into a file: the first that needs no quotes.
Text word_for(FightKey key);
// In any language and spelling.
bool is_key(std::string_view typed, FightKey key);
// The place of that key's value.
InputPlace place_at(FightKey key, const InputPlace& table);

// The value under that key of a table, in whatever language the key is. Null if there is none.
const Document& value_at(const Document& table, FightKey key);
// The same, and it is removed.
Document take_at(Document& table, FightKey key);

// Nothing, or only spaces: an empty cell or an empty box of a form.
bool is_blank(const Document& value);

// A list of names, each with the spellings that stand for it.
class KnownNames {
 public:
  KnownNames() = default;
  KnownNames(std::initializer_list<FightKey> keys);

  KnownNames& add(std::string id, Text label, const std::vector<std::string>& spellings);
  KnownNames& add(FightKey key);
  KnownNames& add(const Lexicon& lexicon, const std::string& id);
  KnownNames& add(const Lexicon& lexicon, const std::vector<Field>& fields);

  // Its place in the list. An id counts before anyone's label, and an earlier name before a later one.
  std::optional<int> find(std::string_view typed) const;
  // The same, or a Problem with the nearest name and all that are allowed.
  int choose(const Document& typed, const InputPlace& place) const;
  // A table's value for each name, in their order; null where it has none. An unknown key is a Problem.
  std::vector<const Document*> values_in(const Document& table, const InputPlace& place) const;

  // " Did you mean …?", or nothing.
  Text suggestion_for(std::string_view typed) const;

  const std::string& id(int index) const { return ids_[index]; }
  const std::vector<Text>& labels() const { return labels_; }
  // The place of that name's value. In a file it has the id too, since that is what files mostly use.
  InputPlace place_of(int index, const InputPlace& table) const;

 private:
  std::vector<std::string> ids_;
  std::vector<Text> labels_;
  std::vector<std::string> spellings_;
  std::map<std::string, int> by_id_;
  std::map<std::string, int> by_spelling_;
};

}  // namespace sekundant
