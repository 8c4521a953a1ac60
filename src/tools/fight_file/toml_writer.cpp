#include "tools/fight_file/toml_writer.h"

#include <utility>

#include "base/text/unicode.h"

namespace sekundant {

std::string toml_key(const std::string& key) {
  char32_t next = 0;
  for (std::size_t at = 0; at < key.size();) {
    const char32_t previous = std::exchange(next, next_character(key, at));
    std::size_t after = at;
    const bool is_inner_apostrophe = (next == '\'' || next == U'’') && is_letter(previous) &&
                                     at < key.size() && is_letter(next_character(key, after));
    if (!is_letter(next) && !is_digit(next) && next != '_' && !is_inner_apostrophe)
      return Document(key).json();
  }
  return key;
}

std::string inline_toml(const Document& value) {
  if (!value.is_table() && !value.is_list()) return value.json();
  std::string text;
  for (const auto& [key, inner] : value.members()) text += ", " + toml_key(key) + " = " + inline_toml(inner);
  for (const Document& item : value.items()) text += ", " + inline_toml(item);
  text.erase(0, 2);
  return value.is_list() ? "[" + text + "]" : "{ " + text + " }";
}

}  // namespace sekundant
