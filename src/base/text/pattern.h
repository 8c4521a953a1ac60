// Sentences with blanks, as the message catalogue and rule files write them:
//   {name}                   the value
//   {name|pace|paces}        a number and its noun; Russian and Ukrainian give three forms
//   {name|попал|попала}      in a rule file, the word that agrees with a fighter
//   {name@2}                 the second form of a word, for languages with cases
//   {{ and }}                a brace
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text/text.h"

namespace sekundant {

struct Blank {
  std::string_view name;  // A view into the pattern, so its place there is known.
  int form = 1;
  std::vector<std::string_view> plurals;
};

std::vector<Blank> blanks_of(std::string_view pattern);

// The forms come in the order one, few, many. A fraction takes the second: "2,5 шага", "2.5 paces".
std::size_t plural_form(Number count, Language language);

// No noun follows the value of a blank for which `is_complete` holds.
std::string fill_pattern(std::string_view pattern, Language language,
                         const std::function<Text(const Blank&)>& value_of,
                         const std::function<bool(const Blank&)>& is_complete = {});

}  // namespace sekundant
