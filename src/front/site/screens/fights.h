// A fight as a page and as JSON, for the routes that change it too.
#pragma once

#include "club/state/fights.h"
#include "front/site/frame/visit.h"

namespace sekundant::web {

View fight_view(Visit& visit);
// Each side's chance, move by move. It may take seconds. It is in chances.cpp.
Html chances_chart(Visit& visit, const club::Fight& fight);
// The API's fight: the command line's, with what may be done now, its address and its BBCode.
Document fight_reply(Visit& visit, const club::Fight& fight);

}  // namespace sekundant::web
