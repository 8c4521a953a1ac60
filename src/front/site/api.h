// The JSON API: a route for every operation that declares one.
#pragma once

#include "front/site/frame/routes.h"

namespace sekundant::web {

void add_api(Routes& routes);

}  // namespace sekundant::web
