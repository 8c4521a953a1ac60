// Tells the feed when a fighter's time is nearly up, once for each deadline.
#pragma once

#include <optional>

#include "club/state/club.h"

namespace sekundant::club {

// Returns when the next one is due.
std::optional<std::int64_t> remind_of_deadlines(Club& club);

}  // namespace sekundant::club
