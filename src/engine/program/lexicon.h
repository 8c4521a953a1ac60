// What a rule set's names and sentences are in each language.
#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/text/text.h"

namespace sekundant {

struct Wording {
  std::vector<std::string> forms;    // The label, then its other grammatical forms.
  std::vector<std::string> aliases;  // Also understood in input.
};

struct Lexicon {
  using Entries = std::map<std::string, std::array<Wording, languages.size()>, std::less<>>;
  Entries names;
  Entries sentences;

  // With no translation, the name itself with spaces for its underscores.
  Text label(std::string_view name, int form = 1) const;
  // The name, and all its labels and aliases in every language.
  std::vector<std::string> spellings(std::string_view name) const;
  // Whether what was typed is one of those spellings, once both are folded.
  bool means(std::string_view typed, std::string_view name) const;
  // With no translation, the sentence as the rules have it.
  Text sentence(std::string_view original) const;
};

// "max(1, 2)". Where the comma is the decimal mark, semicolons part the arguments.
Text applied(const Text& function, const std::vector<Text>& arguments);

}  // namespace sekundant
