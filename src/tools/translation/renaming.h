// A rule set's names as its `words:` have them in another language.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/program/lexicon.h"

namespace sekundant {

// "штабс-ротмистр" becomes "штабс_ротмистр". It may still be no name: see can_be_name().
std::string name_from(std::string_view label);

// A new name for each, and no two alike. The earlier of two takes the label, and the later an alias or a
// number.
std::map<std::string, std::string> new_names_for(const std::vector<std::string>& names,
                                                 const Lexicon& lexicon, Language language);

// The lines of a `words:` block that keep what the new names cannot hold: labels, further forms and aliases.
std::string wordings_of(const std::vector<std::string>& names,
                        const std::map<std::string, std::string>& new_names, const Lexicon& lexicon,
                        Language language);

}  // namespace sekundant
