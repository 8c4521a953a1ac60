// The site without a network: a request goes in, and a response comes out.
#pragma once

#include "front/site/frame/routes.h"
#include "front/site/refusals.h"

namespace sekundant::web {

// Whether it has anything that may be a link. This is cheap, and needs no club.
bool claims_link(const http::Request& request);
// None unless the link works.
std::optional<club::Link> link_of(club::Club& club, const http::Request& request);

// Works out who asks, checks his right, and runs the route. It never throws.
http::Response respond(SiteState& site, club::Club& club, const http::Request& request);

// The same for a run, which it finishes.
void carry_out(SiteState& site, club::Club& club, const http::Request& request, Run& run);

}  // namespace sekundant::web
