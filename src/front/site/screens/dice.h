// Plain dice: anyone's roll with its chart, and the list of those on the record.
#pragma once

#include "front/site/frame/visit.h"

namespace sekundant::web {

View dice_view(Visit& visit);

}  // namespace sekundant::web
