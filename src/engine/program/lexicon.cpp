#include "engine/program/lexicon.h"

#include <algorithm>

#include "base/text/unicode.h"

namespace sekundant {
namespace {

Text translated(const Lexicon::Entries& entries, std::string_view key, Text text, std::size_t form) {
  const auto found = entries.find(key);
  if (found == entries.end()) return text;
  for (const Language language : languages) {
    const std::vector<std::string>& forms = found->second[static_cast<int>(language)].forms;
    if (!forms.empty()) text.in(language) = forms[form <= forms.size() ? form - 1 : 0];
  }
  return text;
}

}  // namespace

Text Lexicon::label(std::string_view name, int form) const {
  // "armour.head" is one of the values that a fighter has for each word of a table.
  if (const std::size_t dot = name.find('.'); dot != std::string_view::npos) {
    return label(name.substr(0, dot), form) + " (" + label(name.substr(dot + 1)) + ")";
  }
  return translated(names, name, replace_all(replace_all(name, "_", " "), "'", "’"), form);
}

std::vector<std::string> Lexicon::spellings(std::string_view name) const {
  std::vector<std::string> all{std::string(name)};
  if (const std::size_t dot = name.find('.'); dot != std::string_view::npos) {
    const Text shown = label(name);
    for (const Language language : languages) all.push_back(shown.in(language));
  }
  if (const auto found = names.find(name); found != names.end()) {
    for (const Wording& wording : found->second) {
      if (!wording.forms.empty()) all.push_back(wording.forms.front());
      all.insert(all.end(), wording.aliases.begin(), wording.aliases.end());
    }
  }
  return all;
}

bool Lexicon::means(std::string_view typed, std::string_view name) const {
  const std::string key = fold(typed);
  return std::ranges::any_of(spellings(name), [&](const std::string& known) { return fold(known) == key; });
}

Text Lexicon::sentence(std::string_view original) const {
  return translated(sentences, original, original, 1);
}

Text applied(const Text& function, const std::vector<Text>& arguments) {
  Text between = "; ";
  between.in(Language::en) = ", ";
  return function + "(" + join(arguments, between) + ")";
}

}  // namespace sekundant
