// What a club refuses to everyone alike: outsiders if it is for members only, and more while it is suspended,
// on its way to deletion, or full.
#pragma once

#include <cstdint>
#include <optional>

#include "club/actions/asked.h"

namespace sekundant::club {

// Which of those refusals an action or a page is spared.
enum class Exemption : std::uint8_t {
  none,
  joining,    // It is how an outsider becomes a member.
  finishing,  // It belongs to a fight under way, and may use the margin over the quota.
  all,        // It signs someone in or out, or takes the club away.
};

// Nothing if he is let in.
std::optional<Problem> refusal_to(Club& club, const Asker& asker, Exemption exemption = Exemption::none);
// Throws a Problem if the club may not grow.
void expect_room(Club& club, Exemption exemption);

// Why nobody can use the club now. Empty if it is open.
Text why_closed(Club& club);

}  // namespace sekundant::club
