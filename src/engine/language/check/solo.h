// Checks and upgrades with no fight around them. A solo lineup has one fighter, who is set up only as far as
// those moves need, makes one of them, and is done.
//
// If a check reads `luck`, and `luck` starts from `mood`, those two lines of the start run, and the roll for
// initiative does not. Each line is guarded by a register, which is made 1 once the solo moves are known.
#pragma once

#include "engine/language/check/context.h"

namespace sekundant::checker {

// A line of the start, such as a roll for initiative. A solo lineup skips it unless a solo move depends on
// it.
Node skippable_in_solo(const Context& cx, Node line);

// All that a solo lineup does once it is set up. Every line of the start must have been built.
Node check_solo_moves(const Context& cx);

}  // namespace sekundant::checker
