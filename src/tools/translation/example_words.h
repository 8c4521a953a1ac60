// The words of an `example`, which is a fight file inside a rule file.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "engine/language/syntax.h"

namespace sekundant {

// As a fight file in that language has it.
std::string yes_or_no(bool yes, Language language);

// The rule set's own names that an example may have as keys, and as values.
struct KeyNames {
  std::set<std::string> of_fighters;
  std::set<std::string> of_moves;
  std::set<std::string> words;
  // Every key of their items is the author's own, even one that `words:` lets him write as "имя".
  std::set<std::string> lists_with_no_name;
};
KeyNames key_names_of(const syntax::Rules& rules, const std::map<std::string, std::string>& new_names = {});

// With the keys that every fight file has in that language. The rule set's own names stay.
std::string with_keys_in(std::string_view example, Language language, const KeyNames& own_names);

// With those names replaced, and with the texts that the lexicon has as sentences in that language.
std::string with_names_in(std::string_view example, Language language, const Lexicon& lexicon,
                          const std::map<std::string, std::string>& new_names = {});

}  // namespace sekundant
