// Each rule set's page, and the club's own rulings on it.
#pragma once

#include "front/site/frame/visit.h"

namespace sekundant::web {

View rule_sets_view(Visit& visit);

}  // namespace sekundant::web
