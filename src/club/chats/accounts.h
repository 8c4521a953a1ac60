// Chat accounts that stand for personal links. An account has the rights of its links, and no others.
#pragma once

#include <vector>

#include "club/chats/address.h"
#include "club/state/links.h"

namespace sekundant::club {

// Those that work, the one joined last first.
std::vector<Link> links_of(Club& club, const Account& account);
// As it was when he was joined. Empty if he has no link.
std::string known_name(Club& club, const Account& account);
// The caller must have seen the link's secret in that account's hands.
void join_account(Club& club, const Account& account, const Link& link);
// Gives him a player's link with no characters, unless he has a player's link. Being in the club's chat is
// his invitation.
void admit_account(Club& club, const Account& account);

std::vector<Account> accounts_of_link(Club& club, std::int64_t link);
std::vector<Account> accounts_of_keepers(Club& club);
// With no player, a character is the keepers' to move, and so is a monster.
bool has_player(Club& club, std::optional<std::int64_t> character);
std::vector<Account> accounts_moving(Club& club, std::optional<std::int64_t> character);
bool has_accounts(Club& club);

}  // namespace sekundant::club
