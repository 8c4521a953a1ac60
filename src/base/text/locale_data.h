// What takes the large tables of languages, encodings and time zones. ICU answers in a native build. In the
// studio the browser does, which has those tables already. Letters and their folding are not here: stored
// fights depend on them, so they come from ICU everywhere.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/text/text.h"

namespace sekundant::locale_data {

// "one", "few", "many" or "other".
std::string plural_category(double count, Language language);
// `encoding` is such as "windows-1251".
std::string to_utf8(std::string_view bytes, const char* encoding);
// Whatever has no Latin spelling stays as it is.
std::string in_latin(std::string_view text, Language language);

// In seconds ahead of UTC. A zone is "Europe/Kyiv" or "GMT+3"; for any other there is none.
std::optional<int> zone_offset(const std::string& zone, std::int64_t moment);
// Those that are named after a place.
std::vector<std::string> zones();
// Empty if it is not known.
std::string city_of(const std::string& zone, Language language);

}  // namespace sekundant::locale_data
