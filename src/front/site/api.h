// The JSON API: a route for every operation that declares one.
#pragma once

#include "front/site/frame/routes.h"

namespace sekundant::web {

// The tools, and these actions.
void add_api(Routes& routes, const std::vector<club::Action>& actions);

}  // namespace sekundant::web
