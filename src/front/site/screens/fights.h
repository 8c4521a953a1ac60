// The fight in the visit's path as a page, for the forms that change it too.
#pragma once

#include "front/site/frame/visit.h"

namespace sekundant::web {

View fight_view(Visit& visit);

}  // namespace sekundant::web
