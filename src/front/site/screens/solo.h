// A character's checks and upgrades outside a fight, and the rows that lead to them.
#pragma once

#include "club/state/characters.h"
#include "front/site/frame/routes.h"

namespace sekundant::web {

// For his player and the keeper. The forms are sent by send_solo_move().
Html solo_forms(Visit& visit, const club::Character& character);
Done send_solo_move(Visit& visit, const club::Action& action);

// Each is empty if there is nothing for it to lead to.
Html checks_row(Visit& visit, const club::Character& character);
Html earned_upgrades_row(Visit& visit, const club::Character& character);

}  // namespace sekundant::web
