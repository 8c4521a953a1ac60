// The chart of each side's chance through a fight.
#pragma once

#include "front/site/frame/visit.h"

namespace sekundant::web {

// Of the fight in the visit's path. It may take seconds.
Html chances_chart(Visit& visit);

}  // namespace sekundant::web
