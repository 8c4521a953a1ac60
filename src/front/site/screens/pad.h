// The referee's pad: a fight whose dice were rolled elsewhere. The server keeps nothing of it.
#pragma once

#include "front/site/frame/routes.h"

namespace sekundant::web {

// With the fight that the visit's form describes.
http::Response begin_pad(Visit& visit);
// The script fills it with the fights that this browser has kept.
Html kept_pads(Visit& visit);
void add_pad(Routes& routes);

}  // namespace sekundant::web
