#include "base/text/text.h"

#include "base/text/message.h"
#include "base/text/unicode.h"

namespace sekundant {

std::string_view code_of(Language language) {
  constexpr std::array<std::string_view, languages.size()> codes{"en", "ru", "uk"};
  return codes[static_cast<std::size_t>(language)];
}

std::optional<Language> language_from(std::string_view code) {
  const std::string first_part = fold(code.substr(0, code.find_first_of("-_.@")));
  for (const Language language : languages) {
    if (first_part == fold(code_of(language))) return language;
  }
  return std::nullopt;
}

std::string spell(Number number, Language language) {
  std::string text = number.abs().to_string();
  if (const std::size_t point = text.find('.'); point != std::string::npos && language != Language::en) {
    text[point] = ',';
  }
  return number < 0 ? "−" + text : text;
}

Text::Text(Number number) : number_(number) {
  for (const Language language : languages) in(language) = spell(number, language);
}

Text::Text(Date date) {
  const Text months = message("text.months_in_dates");
  for (const Language language : languages) {
    in(language) = std::to_string(date.day()) + " " +
                   std::string(split(months.in(language), ' ')[date.month() - 1]) + " " +
                   std::to_string(date.year());
  }
}

Text& Text::operator+=(const Text& more) {
  for (const Language language : languages) in(language) += more.in(language);
  number_.reset();
  return *this;
}

Text join(const std::vector<Text>& parts, const Text& between) {
  Text joined;
  for (const Text& part : parts) {
    if (&part != parts.data()) joined += between;
    joined += part;
  }
  return joined;
}

Text capitalised(Text text) {
  for (const Language language : languages) text.in(language) = with_capital(text.in(language));
  return text;
}

}  // namespace sekundant
