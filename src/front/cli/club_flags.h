// The flags that name a club's file, a host's folder and a site.
#pragma once

#include <memory>
#include <string>

#include "club/state/club.h"
#include "front/cli/call.h"

namespace sekundant::cli {

inline constexpr int usual_port = 8080;

Flag club_flag();
// These open what --club names, or club.db here. They say so if that makes a new file or migrates an old one.
std::unique_ptr<club::Club> open_club(const Call& call);
std::unique_ptr<club::Club> open_club_to_restore(const Call& call);
// For commands that make no sense in an empty club, such as a backup or a move.
std::unique_ptr<club::Club> open_existing_club(const Call& call);

Flag clubs_flag();
// The host's own file in what --clubs names, or in the folder `clubs` here. Unless it `must_exist`, both are
// made on first use.
std::unique_ptr<club::Club> open_lobby(const Call& call, bool must_exist);

Flag url_flag();
// What --url gives, or nothing. A served site's links begin at the root; a published one may lie in a folder.
std::string public_address(const Call& call, bool may_have_path);

}  // namespace sekundant::cli
