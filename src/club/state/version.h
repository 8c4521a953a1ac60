// Cheap ways to learn that something in the club has changed. Each gives a text to compare with an earlier
// one, and they differ in which changes they notice.
#pragma once

#include <string>

#include "club/state/club.h"

namespace sekundant::club {

// It changes whenever a fight, a challenge or a character does. The API gives it out as it is.
std::string version(Club& club);
// It changes with each line of the audit, and so not with a move.
std::string version_of_audit(Club& club);
// It changes whenever the club's lists may have, and not with a move that leaves its fight going on.
std::string version_of_lists(Club& club);
// It changes with each move in the fights that this link's characters are in.
std::string version_of_own_fights(Club& club, std::int64_t link);

}  // namespace sekundant::club
