// Words for people, held in every shipped language at once, so that only the edges need know the reader's.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/numbers/date.h"
#include "base/numbers/number.h"

namespace sekundant {

enum class Language : std::uint8_t { en, ru, uk };
inline constexpr std::array languages{Language::en, Language::ru, Language::uk};

std::string_view code_of(Language language);
// Takes "ru", "uk-UA" or "ru_RU.UTF-8".
std::optional<Language> language_from(std::string_view code);

// "−2,5" in Russian, "−2.5" in English.
std::string spell(Number number, Language language);

class Text {
 public:
  Text() = default;
  // The same in every language: a name, a path, something that a user typed.
  Text(const std::string& same) : versions_{same, same, same} {}
  Text(std::string_view same) : Text(std::string(same)) {}
  Text(const char* same) : Text(std::string(same)) {}
  // A number also chooses the plural form in a pattern.
  Text(Number number);
  template <std::integral Whole>
  Text(Whole whole) : Text(Number(static_cast<std::int64_t>(whole))) {}
  Text(Date date);

  const std::string& in(Language language) const { return versions_[static_cast<std::size_t>(language)]; }
  std::string& in(Language language) { return versions_[static_cast<std::size_t>(language)]; }
  const std::optional<Number>& number() const { return number_; }
  bool empty() const { return versions_[0].empty(); }

  Text& operator+=(const Text& more);
  friend Text operator+(Text first, const Text& second) { return first += second; }
  friend bool operator==(const Text&, const Text&) = default;

 private:
  std::array<std::string, languages.size()> versions_;
  std::optional<Number> number_;
};

Text join(const std::vector<Text>& parts, const Text& between = ", ");
Text capitalised(Text text);

}  // namespace sekundant
