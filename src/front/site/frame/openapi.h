// The API's description, made from the very routes that answer.
#pragma once

#include "front/site/frame/routes.h"

namespace sekundant::web {

Document openapi_of(const Routes& routes);

}  // namespace sekundant::web
