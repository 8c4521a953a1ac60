// Small values that a bot keeps by name: a user's saved rolls, or how far it has read. An account with no
// user stands for its whole service, and an empty one for all services.
#pragma once

#include "club/chats/address.h"
#include "club/state/club.h"

namespace sekundant::club {

// Null if there is none.
Document recall(Club& club, const Account& account, const std::string& name);
// Null forgets it. Nothing is written if it is the same already.
void remember(Club& club, const Account& account, const std::string& name, const Document& value);

}  // namespace sekundant::club
