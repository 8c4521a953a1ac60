// Reading fights: the list, a protocol, its moves one by one, and its proof.
#pragma once

#include "front/site/frame/visit.h"

namespace sekundant::web {

// Of the fight in the visit's path. The forms that change a fight draw it again when they are refused.
View fight_view(Visit& visit);

}  // namespace sekundant::web
