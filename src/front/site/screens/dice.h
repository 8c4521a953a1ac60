#pragma once

#include "front/site/frame/visit.h"

namespace sekundant::web {

View dice_view(Visit& visit);

}  // namespace sekundant::web
