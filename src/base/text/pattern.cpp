#include "base/text/pattern.h"

#include <algorithm>

#include "base/text/locale_data.h"
#include "base/text/unicode.h"

namespace sekundant {
namespace {

// A sentence with no translation is shown as it was written, and its nouns keep their own language's rule.
Language language_of_noun(std::string_view noun, Language reader) {
  for (std::size_t at = 0; at < noun.size();) {
    if (is_cyrillic(next_character(noun, at))) return reader == Language::en ? Language::ru : reader;
  }
  return Language::en;
}

Blank read_blank(std::string_view inside) {
  Blank blank;
  blank.plurals = split(inside, '|');
  blank.name = trim(blank.plurals.front());
  blank.plurals.erase(blank.plurals.begin());
  const std::size_t size = blank.name.size();
  if (size > 2 && blank.name[size - 2] == '@' && blank.name.back() >= '1' && blank.name.back() <= '9') {
    blank.form = blank.name.back() - '0';
    blank.name.remove_suffix(2);
  }
  return blank;
}

template <typename OnCharacter, typename OnBlank>
void scan_pattern(std::string_view pattern, OnCharacter on_character, OnBlank on_blank) {
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    const char c = pattern[at];
    if ((c == '{' || c == '}') && at + 1 < pattern.size() && pattern[at + 1] == c) {
      on_character(pattern[++at]);
    } else if (const std::size_t end = c == '{' ? pattern.find('}', at) : std::string_view::npos;
               end != std::string_view::npos) {
      on_blank(read_blank(pattern.substr(at + 1, end - at - 1)));
      at = end;
    } else {
      on_character(c);
    }
  }
}

}  // namespace

std::size_t plural_form(Number count, Language language) {
  const std::string category = locale_data::plural_category(count.abs().to_double(), language);
  if (category == "one") return 0;
  return category == "many" ? 2 : 1;
}

std::vector<Blank> blanks_of(std::string_view pattern) {
  std::vector<Blank> blanks;
  scan_pattern(pattern, [](char) {}, [&](const Blank& blank) { blanks.push_back(blank); });
  return blanks;
}

std::string fill_pattern(std::string_view pattern, Language language,
                         const std::function<Text(const Blank&)>& value_of,
                         const std::function<bool(const Blank&)>& is_complete) {
  std::string filled;
  scan_pattern(
      pattern, [&](char c) { filled += c; },
      [&](const Blank& blank) {
        const Text value = value_of(blank);
        filled += value.in(language);
        if (blank.plurals.empty() || (is_complete && is_complete(blank))) return;
        const std::size_t form =
            value.number() ? plural_form(*value.number(), language_of_noun(blank.plurals.front(), language))
                           : 2;
        filled += ' ';
        filled += blank.plurals[std::min(form, blank.plurals.size() - 1)];
      });
  return filled;
}

}  // namespace sekundant
