// The warning that a keeper gets before a correction that takes a fighter out or ends the fight.
#pragma once

#include "engine/referee/referee.h"

namespace sekundant {

// Empty if the correction does neither. Throws a Problem if the referee refuses it. It is tried with dice of
// its own, so the warning gives away none of the fight's.
Text grave_effects(const Referee& before, const Declaration& declaration);

}  // namespace sekundant
