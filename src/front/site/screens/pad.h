// The referee's pad: a fight whose dice were rolled elsewhere. The server keeps nothing of it.
#pragma once

#include "front/site/frame/routes.h"

namespace sekundant::web {

// With a fight file, or what the pad itself has saved.
http::Response open_pad(Visit& visit, const Document& file);
// The script fills it with the fights that this browser has kept.
Html kept_pads(Visit& visit);
void add_pad(Routes& routes);

}  // namespace sekundant::web
