// The cookies that the site sets. Each is sent only to its own club's addresses.
#pragma once

#include <string>
#include <string_view>

#include "front/site/frame/visit.h"

namespace sekundant::web {

inline constexpr std::string_view session_cookie_prefix = "sekundant_";

// Sites on one host share their cookies whatever the port, so the name is the club's own.
std::string session_cookie_name(club::Club& club);
// The value of a Set-Cookie header. An empty value removes the cookie.
std::string cookie_header(const Visit& visit, std::string_view name, std::string_view value);
// Signs this browser in by the link with that secret, and returns such a header. The visit goes on as that
// link's.
std::string sign_in(Visit& visit, std::string_view secret);

}  // namespace sekundant::web
