// The pages that only the studio has. Each of these is in the file of its name.
#pragma once

#include "front/site/frame/routes.h"

namespace sekundant::studio {

void add_home(web::Routes& routes);
void add_opened_rules(web::Routes& routes);
void add_opened_fights(web::Routes& routes);
void add_fighters(web::Routes& routes);
void add_verifier(web::Routes& routes);

}  // namespace sekundant::studio
