// Which club a chat belongs to. This is kept in the server's root file, and a club is its Tenancy::id, which
// is 0 where the server has just one.
#pragma once

#include <vector>

#include "club/chats/address.h"
#include "club/state/club.h"

namespace sekundant::club {

// A group has at most one. A private chat has all that its user has dealt with, the latest first.
std::vector<std::int64_t> clubs_of_chat(Club& root, const ChatPlace& place);
// The club becomes a group's only one, or a private chat's first.
void route_chat(Club& root, const ChatPlace& place, std::int64_t club);
void unroute_chat(Club& root, const ChatPlace& place);

// For a group that the service has given a new id. Call it on the root and on the group's club.
void renumber_chat(Club& club, const ChatPlace& place, const std::string& chat);

}  // namespace sekundant::club
