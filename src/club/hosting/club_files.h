// How a club's file comes into a host's folder, and how it leaves.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "club/state/club.h"

namespace sekundant::club {

// Makes a folder that only its owner can read, unless it is there already.
void make_private_folder(const std::string& folder);

struct NewClub {
  std::string address;                    // As typed. A blank one is made from the club's name.
  std::optional<std::string> invitation;  // The one to spend, if one is needed.
  std::string origin;                     // The host's site.
  bool is_demo = false;
};

// `make` writes a club's file at the path that it is given. That joins the folder whole, or not at all.
Tenancy admit_club(Club& lobby, const NewClub& new_club, const std::function<void(const std::string&)>& make);
// A copy of a club that had a server to itself. It keeps its secrets, so its fights go on where they were.
Tenancy move_in(Club& lobby, const NewClub& new_club, const std::string& file);
// The club leaves the list, and its file is moved to that path, or else into the folder `_removed`. Returns
// where.
std::string move_out(Club& lobby, const std::string& address, const std::optional<std::string>& file);
// Erases its file with all copies beside it, and frees its address.
void erase_club(Club& lobby, const std::string& address);

// Connects to a club of this host, as its tenant.
Club open_tenant(Club& lobby, const Tenancy& tenancy);

struct HostBackup {
  std::string folder;
  std::int64_t clubs = 0;
  std::vector<Text> failures;  // A damaged club keeps no other from being copied.
};
// Writes a new folder that can be served as it is. With no name, it lies in the folder `_backups`. The copies
// have no secrets of the dice, so each records a restore when it is first opened. The example club is left
// out.
HostBackup back_up_all(Club& lobby, const std::optional<std::string>& folder);

}  // namespace sekundant::club
