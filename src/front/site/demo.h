// A club with a past, for showing the site.
#pragma once

#include <string>
#include <vector>

#include "front/site/frame/visit.h"

namespace sekundant::web {

// Fills a new club at that path from assets/site/demo.toml, in that language, and returns its links. The dice
// are real, so no two demos are alike.
std::vector<DemoLink> make_demo(const std::string& path, std::int64_t now, Language language);

}  // namespace sekundant::web
