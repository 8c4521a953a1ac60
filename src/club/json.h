// What the club tells programs: the command line's --json and the site's API.
#pragma once

#include "club/characters.h"
#include "club/fights.h"
#include "proof/roll_record.h"

namespace sekundant::club {

// His sheet has its defaults filled in.
Document json_of(Club& club, const Character& character);
Document json_of(const Change& change, Language language);
Document json_of(const FightSummary& fight);
Document json_of(const proof::RollRecord& roll);
// What `play` gives, and what the record adds.
// The events are those since it had that many entries.
Document json_of(const proof::FightRecord& fight, Language language, std::size_t entries_before = 0);

}  // namespace sekundant::club
