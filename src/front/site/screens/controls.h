// The forms with which players and the keeper act in a fight.
#pragma once

#include "club/state/fights.h"
#include "front/site/frame/form.h"

namespace sekundant::web {

// Nothing for one who has no part in the fight.
Html player_controls(Visit& visit, const club::Fight& fight);
Html keeper_controls(Visit& visit, const club::Fight& fight);

// Hidden fields that make a form safe to send twice, or after the fight has moved on.
Html guard_fields(const Form& form, const proof::FightRecord& record);

}  // namespace sekundant::web
