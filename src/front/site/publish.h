// The public pages as static files.
#pragma once

#include <functional>
#include <span>
#include <string>

#include "front/site/frame/visit.h"

namespace sekundant::web {

// Its functions are called from one thread at a time. Paths are from the site's folder.
struct Folder {
  std::function<bool(const std::string& path)> has;
  std::function<void(const std::string& path, const std::string& content)> write;
};

// Follows every link from the first page, and writes each file. The links in them are relative, so the folder
// may be put anywhere. Each connection to the club gets a thread.
//
// It returns a ledger of the site's files. Given the last one, it leaves a fight's files as they are, unless
// the fight, the club's profile, the options or `build`, which tells this program from others, have changed.
Document publish(std::span<club::Club* const> connections, SiteOptions options, const Folder& folder,
                 const std::string& build, const Document& last_ledger);

}  // namespace sekundant::web
