// What the club tells programs: the command line's --json and the site's API.
#pragma once

#include "club/state/characters.h"
#include "club/state/feed.h"
#include "club/state/fights.h"
#include "club/state/links.h"
#include "tools/record_report/record_report.h"

namespace sekundant::club {

// His sheet has its defaults filled in.
Document json_of(Club& club, const Character& character);
// With its secret, and its address on that site.
Document json_of(const IssuedLink& issued, const std::string& origin);
Document json_of(const Change& change, Language language);
Document json_of(Club& club, const FeedEvent& event, Language language);
Document json_of(const FightSummary& fight);
Document json_of(const Referee& referee, const LegalMove& legal, Language language);

}  // namespace sekundant::club
