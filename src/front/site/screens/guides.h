// The guides, which are the Markdown files of docs/guides/.
#pragma once

#include <string>
#include <vector>

#include "base/text/text.h"

namespace sekundant::web {

struct GuideListing {
  std::string heading;  // The last one above it.
  std::string text;
};

// Those that are fenced as "rules", or in the recipes as "recipe". Throws a Denial if there is no such guide.
std::vector<GuideListing> listings_of(const std::string& guide, Language language);

}  // namespace sekundant::web
