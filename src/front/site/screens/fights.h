// The fight in the visit's path as a page, for the forms that change it too.
#pragma once

#include "club/state/fights.h"
#include "front/site/frame/visit.h"

namespace sekundant::web {

View fight_view(Visit& visit);
// Each side's chance, move by move. It may take seconds. It is in chances.cpp.
Html chances_chart(Visit& visit);
}  // namespace sekundant::web
