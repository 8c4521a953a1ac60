#include "tools/translation/renaming.h"

#include <set>

#include "base/text/unicode.h"
#include "engine/language/dialect.h"

namespace sekundant {
namespace {

const Wording& wording_of(const Lexicon& lexicon, const std::string& name, Language language) {
  static const Wording untranslated;
  const auto found = lexicon.names.find(name);
  return found == lexicon.names.end() ? untranslated : found->second[static_cast<std::size_t>(language)];
}

// A name may take a built-in one's word only if it hid that one before.
bool hides_another(const std::string& fresh, const std::string& old, Language language) {
  constexpr Roles places = role::value | role::member | role::function;
  const auto hidden = builtin_named(replace_all(fresh, "’", "'"), places, language);
  return hidden && spellings_in(*hidden, language).front() == fresh && !spells_in_any_language(old, *hidden);
}

std::string in_quotes(const std::string& text) {
  return text.find('"') == text.npos ? '"' + text + '"' : "«" + text + "»";
}

}  // namespace

std::string name_from(std::string_view label) {
  std::string name;
  for (std::size_t at = 0; at < label.size();) {
    const char32_t next = next_character(label, at);
    if (next == U'’' || next == U'ʼ' || next == '\'') {
      name += "’";
    } else if (is_letter(next) || is_digit(next)) {
      name += to_utf8(next);
    } else if (!name.empty() && !name.ends_with('_')) {
      name += '_';
    }
  }
  return name.ends_with('_') ? name.substr(0, name.size() - 1) : name;
}

std::map<std::string, std::string> new_names_for(const std::vector<std::string>& names,
                                                 const Lexicon& lexicon, Language language) {
  std::map<std::string, std::string> new_names;
  std::set<std::string> taken;
  for (const std::string& name : names) {
    if (wording_of(lexicon, name, language).forms.empty()) taken.insert(fold(new_names[name] = name));
  }
  for (const std::string& name : names) {
    const Wording& wording = wording_of(lexicon, name, language);
    if (wording.forms.empty()) continue;
    const auto take = [&](const std::string& fresh) {
      if (new_names.contains(name) || !can_be_name(fresh, language) || hides_another(fresh, name, language))
        return;
      if (taken.insert(fold(fresh)).second) new_names[name] = fresh;
    };
    take(name_from(wording.forms.front()));
    for (const std::string& alias : wording.aliases) take(name_from(alias));
    for (std::size_t number = 2; number <= names.size() + 1 && !new_names.contains(name); ++number)
      take(name_from(wording.forms.front()) + "_" + std::to_string(number));
    new_names.emplace(name, name);
  }
  return new_names;
}

std::string wordings_of(const std::vector<std::string>& names,
                        const std::map<std::string, std::string>& new_names, const Lexicon& lexicon,
                        Language language) {
  constexpr std::array codes{Keyword::english, Keyword::russian, Keyword::ukrainian};
  const auto word = [&](Keyword keyword) { return " " + spellings_in(keyword, language).front() + " "; };
  std::string lines;
  for (const std::string& name : names) {
    const Wording& wording = wording_of(lexicon, name, language);
    const std::string& fresh = new_names.at(name);
    std::string more;
    for (const std::string& form : wording.forms)
      more += &form == wording.forms.data() ? "" : " / " + in_quotes(form);
    for (const std::string& alias : wording.aliases) {
      if (fold(alias) != fold(fresh)) more += word(Keyword::or_word) + in_quotes(alias);
    }
    if (wording.forms.empty() || (more.empty() && wording.forms.front() == replace_all(fresh, "_", " ")))
      continue;
    lines.append("    ").append(fresh).append(word(codes[static_cast<std::size_t>(language)]));
    lines.append(in_quotes(wording.forms.front())).append(more).append("\n");
  }
  return lines;
}

}  // namespace sekundant
