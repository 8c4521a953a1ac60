// Invitations: a club's lets players in, and a host's lets a keeper found a club. One can be shown again,
// since it gives nobody a right over anything that is there already.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "club/state/links.h"

namespace sekundant::club {

// All are shown on one page.
inline constexpr int most_invitations = 100;
// Those who came by an invitation and have no character yet. The keeper has to look through them.
inline constexpr int most_newcomers = 200;

struct Invitation {
  std::int64_t id = 0;
  std::string secret;
  std::string note;
  std::int64_t issued = 0;
  std::optional<std::int64_t> uses;  // How many are left. With none, any number.
};

Invitation invite(Club& club, const std::string& note, std::optional<std::int64_t> uses,
                  const std::string& request = {});
// Those that work, the newest first.
std::vector<Invitation> invitations(Club& club);
// With `dismisses`, the links of all who have no character yet are revoked too.
Invitation revoke_invitation(Club& club, std::int64_t id, bool dismisses);
// Its secret follows "#", as a personal link's does.
std::string invitation_address(Club& club, const std::string& origin, const Invitation& invitation);

// Takes the secret or the whole address, and counts one use. Call it inside a transaction.
void spend_invitation(Club& club, std::string_view typed);
// A link for one who has an invitation. It has no characters, and lets him send some in.
IssuedLink join_club(Club& club, std::string_view invitation, const std::string& name);

}  // namespace sekundant::club
