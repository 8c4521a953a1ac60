#include <unicode/locid.h>
#include <unicode/strenum.h>
#include <unicode/timezone.h>
#include <unicode/translit.h>
#include <unicode/tznames.h>
#include <unicode/upluralrules.h>

#include <array>
#include <memory>

#include "base/text/locale_data.h"

namespace sekundant::locale_data {
namespace {

using PluralRules = std::unique_ptr<UPluralRules, decltype(&uplrules_close)>;

PluralRules open_plural_rules(Language language) {
  UErrorCode status = U_ZERO_ERROR;
  return {uplrules_open(std::string(code_of(language)).c_str(), &status), uplrules_close};
}

std::string narrowed(const icu::UnicodeString& wide) {
  std::string text;
  return wide.toUTF8String(text);
}

}  // namespace

std::string plural_category(double count, Language language) {
  static const std::array rules{open_plural_rules(Language::en), open_plural_rules(Language::ru),
                                open_plural_rules(Language::uk)};
  std::array<UChar, 8> buffer{};
  UErrorCode status = U_ZERO_ERROR;
  const int length = uplrules_select(rules[static_cast<std::size_t>(language)].get(), count, buffer.data(),
                                     buffer.size(), &status);
  return {buffer.begin(), buffer.begin() + length};
}

std::string to_utf8(std::string_view bytes, const char* encoding) {
  return narrowed({bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding});
}

std::string in_latin(std::string_view text, Language language) {
  const std::string steps = (language == Language::uk ? "Ukrainian" : "Russian") +
                            std::string("-Latin/BGN; Any-Latin; Latin-ASCII; Lower");
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::Transliterator> speller(
      icu::Transliterator::createInstance(icu::UnicodeString::fromUTF8(steps), UTRANS_FORWARD, status));
  icu::UnicodeString wide = icu::UnicodeString::fromUTF8(text);
  if (U_SUCCESS(status) != 0) speller->transliterate(wide);
  return narrowed(wide);
}

std::optional<int> zone_offset(const std::string& zone, std::int64_t moment) {
  const std::unique_ptr<icu::TimeZone> found(
      icu::TimeZone::createTimeZone(icu::UnicodeString::fromUTF8(zone)));
  if (*found == icu::TimeZone::getUnknown()) return std::nullopt;
  std::int32_t standard = 0;
  std::int32_t summer = 0;
  UErrorCode status = U_ZERO_ERROR;
  found->getOffset(static_cast<UDate>(moment) * 1'000, 0, standard, summer, status);
  return (standard + summer) / 1'000;
}

std::vector<std::string> zones() {
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::StringEnumeration> ids(icu::TimeZone::createTimeZoneIDEnumeration(
      UCAL_ZONE_TYPE_CANONICAL_LOCATION, nullptr, nullptr, status));
  std::vector<std::string> all;
  while (const char* id = ids->next(nullptr, status)) all.emplace_back(id);
  return all;
}

std::string city_of(const std::string& zone, Language language) {
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString canonical;
  icu::TimeZone::getCanonicalID(icu::UnicodeString::fromUTF8(zone), canonical, status);
  const std::unique_ptr<icu::TimeZoneNames> names(
      icu::TimeZoneNames::createInstance(icu::Locale(std::string(code_of(language)).c_str()), status));
  icu::UnicodeString name;
  return names ? narrowed(names->getExemplarLocationName(canonical, name)) : "";
}

}  // namespace sekundant::locale_data
