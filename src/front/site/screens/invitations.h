// The invitations of a club, and those of a host.
#pragma once

#include "front/site/frame/routes.h"

namespace sekundant::web {

// The club's newest, with what to do with it.
Html invitation_to_share(Visit& visit);
// The page /invitations with its forms.
void add_invitations(Routes& routes);

}  // namespace sekundant::web
