// Where a club's things are on its site, and the forum posts that link to them.
#pragma once

#include <cstdint>
#include <string>

#include "base/markup/page.h"
#include "club/state/club.h"

namespace sekundant::club {

std::string fight_address(std::int64_t id);
std::string roll_address(std::int64_t id);

// BBCode for the club's kind of forum. It ends with a link to the path, if that and the site are known.
std::string forum_post(Club& club, Page page, Language language, const std::string& site,
                       const std::string& path);

}  // namespace sekundant::club
