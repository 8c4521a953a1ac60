// The site without a network: a request goes in, and a response comes out.
#pragma once

#include "front/site/frame/routes.h"

namespace sekundant::web {

// Whether it has anything that may be a link. This is cheap, and needs no club.
bool claims_link(const http::Request& request);
// None unless the link works.
std::optional<club::Link> link_of(club::Club& club, const http::Request& request);

// Works out who asks, checks his right, and runs the route. It never throws.
http::Response respond(SiteState& site, club::Club& club, const http::Request& request);

// The same for a run, which it finishes.
void carry_out(SiteState& site, club::Club& club, const http::Request& request, Run& run);

// For a request that is turned away before any route: 400, 408, 413, 429, 431 or 503. It needs no club.
http::Response turn_away(int status, const http::Request& request, Language language,
                         std::int64_t retry_seconds = 5);

// Sites on one host share their cookies whatever the port, so the name is the club's own.
std::string session_cookie_name(club::Club& club);
// The value of a Set-Cookie header. An empty value removes the cookie.
std::string cookie_header(const Visit& visit, std::string_view name, std::string_view value);

}  // namespace sekundant::web
