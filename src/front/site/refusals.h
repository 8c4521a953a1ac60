// The answer to a request that is refused: its status, and its reason as a page or as JSON.
#pragma once

#include <cstdint>

#include "front/site/frame/visit.h"

namespace sekundant::web {

int status_of(const Problem& problem);
// The page has the club's layout, and a button for what the reader can do next.
http::Response refusal_of(Visit& visit, const Problem& problem);
// For a request that is turned away before any route. It needs no club.
http::Response turn_away(int status, const Text& why, const http::Request& request, Language language,
                         std::int64_t retry_seconds = 5);

}  // namespace sekundant::web
