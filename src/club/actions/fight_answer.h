// A fight as the answer to an action: all of it, or only what is new.
#pragma once

#include "club/actions/asked.h"
#include "club/state/fights.h"

namespace sekundant::club {

ops::Parameter reply_parameter();
// Whether the input's `reply` needs the fight's past.
bool wants_whole_fight(const Asked& asked);

// What is new is whatever follows Fight::entries_before.
ops::Answer fight_answer(Asked& asked, const Fight& fight);

}  // namespace sekundant::club
