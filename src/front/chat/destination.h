// Which file an update is carried out in.
#pragma once

#include "club/hosting/served_clubs.h"
#include "front/chat/update.h"

namespace sekundant::chat {

// A personal link, as it is pasted from the site.
struct PastedLink {
  std::string club;  // Its address on a server of many.
  std::string secret;
};
// All that a text has. The answer to a keeper's /link may have two.
std::vector<PastedLink> links_in(std::string_view text);

// Whether the bot has any business with it. The rest of a group's talk is never stored.
bool concerns_bot(const Update& update);

struct Destination {
  club::ServedClubs::Lease file;
  bool has_club =
      false;  // If not, the file is the root, which then only keeps the chat's dialogs and saved rolls.
};
Destination destination_of(club::ServedClubs& clubs, const Update& update);

}  // namespace sekundant::chat
