// The public pages as static files.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "front/site/frame/visit.h"

namespace sekundant::web {

// Follows every link from the first page, and hands over each file with its path from the site's folder.
// The links in them are relative, so the folder may be put anywhere.
// Each connection to the club gets a thread, and `write` is called from one of them at a time.
void publish(std::span<club::Club* const> connections, SiteOptions options,
             const std::function<void(const std::string& path, const std::string& content)>& write);

}  // namespace sekundant::web
