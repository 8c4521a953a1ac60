// Moments, counted in seconds since 1970, as people read them. Nothing here reads the clock itself.
#pragma once

#include <cstdint>

#include "base/numbers/date.h"
#include "base/text/text.h"

namespace sekundant {

// The day in this machine's time zone.
Date local_date(std::int64_t moment);

// "25 December 2026, 14:05 UTC". A forum's players share no time zone.
Text moment_in_words(std::int64_t moment);

// "2 days", "90 minutes".
Text duration_in_words(std::int64_t seconds);

}  // namespace sekundant
