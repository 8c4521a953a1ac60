// Whom the bots may disturb, and when.
#pragma once

#include <vector>

#include "base/markup/page.h"
#include "club/chats/address.h"
#include "club/state/club.h"

namespace sekundant::chat {

// When the club's night pause ends, if that moment lies in it.
std::optional<std::int64_t> end_of_night(club::Club& club, std::int64_t moment);

bool takes_notices(club::Club& club, const club::Account& account);
void switch_notices(club::Club& club, const club::Account& account, bool takes);

// The club's group in which he last used the bot.
std::optional<club::ChatPlace> usual_group(club::Club& club, const club::Account& account);
void note_group(club::Club& club, const club::Account& account, const club::ChatPlace& place);
bool is_in_group(club::Club& club, const club::Account& account, const club::ChatPlace& place);

// Mentions those who are in that group. At night, or for one who takes no notices, it gives only the name.
page::Line mentions_of(club::Club& club, const std::vector<club::Account>& accounts,
                       const club::ChatPlace& place);

}  // namespace sekundant::chat
