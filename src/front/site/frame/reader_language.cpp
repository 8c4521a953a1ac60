#include "front/site/frame/reader_language.h"

#include "base/text/unicode.h"
#include "front/site/frame/input.h"

namespace sekundant::web {

std::optional<Language> language_in_query(const http::Request& request) {
  const std::optional<std::string> code = query_value(request, "lang");
  return code ? language_from(*code) : std::nullopt;
}

Language language_for(const http::Request& request, std::optional<Language> of_club, Language otherwise) {
  if (const auto asked = language_in_query(request)) return *asked;
  if (const auto kept = language_from(request.cookie("lang"))) return *kept;
  if (of_club) return *of_club;
  for (const std::string_view entry : split(request.header("accept-language"), ',')) {
    if (const auto known = language_from(trim(entry.substr(0, entry.find(';'))))) return *known;
  }
  return otherwise;
}

}  // namespace sekundant::web
