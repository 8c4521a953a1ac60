// A cheap way to learn that something in the club has changed.
#pragma once

#include <string>

#include "club/state/club.h"

namespace sekundant::club {

// It changes whenever a fight, a challenge or a character does.
std::string version(Club& club);

}  // namespace sekundant::club
