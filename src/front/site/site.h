// The site without a network: a request goes in, and a response comes out.
#pragma once

#include "front/site/frame/routes.h"
#include "front/site/refusals.h"

namespace sekundant::web {

// Whether the request has a session's cookie or a link's secret, valid or not. This is cheap, and needs no
// club.
bool claims_link(const http::Request& request);
// None unless the link works.
std::optional<club::Link> link_of(club::Club& club, const http::Request& request);

// Works out who asks, checks his right, and runs the route. It never throws.
http::Response respond(SiteState& site, club::Club& club, const http::Request& request);

// The same for a request that is answered as a run. The response goes to Runs::finish().
void respond_to_run(SiteState& site, club::Club& club, const http::Request& request, Run& run);

}  // namespace sekundant::web
