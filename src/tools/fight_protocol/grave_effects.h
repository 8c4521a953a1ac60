// The warning that a keeper gets before a correction that takes a fighter out or ends the fight.
#pragma once

#include "engine/referee/referee.h"

namespace sekundant {

// Empty if there are none. It throws the referee's refusal. The trial has dice of its own, so it tells
// nothing of the fight's.
Text grave_effects(const Referee& before, const Declaration& declaration);

}  // namespace sekundant
