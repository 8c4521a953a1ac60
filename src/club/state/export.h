// The whole club as one JSON object, with a proof for every fight and roll. Unlike a backup, it holds no key
// and cannot be restored.
#pragma once

#include <functional>
#include <string_view>

#include "club/state/club.h"

namespace sekundant::club {

// It is written piece by piece, since it may be large.
void export_club(Club& club, const std::function<void(std::string_view)>& write);

}  // namespace sekundant::club
