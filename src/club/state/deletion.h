// A keeper deletes his club from a host's server, and has time to change his mind.
#pragma once

#include <cstdint>
#include <optional>

#include "club/state/club.h"

namespace sekundant::club {

inline constexpr std::int64_t days_until_deletion = 30;

// When the file is to be erased. Until then the club is closed, but its keepers can download it or keep it.
std::optional<std::int64_t> deletion_time(Club& club);
void delete_club(Club& club);
void keep_club(Club& club);

}  // namespace sekundant::club
