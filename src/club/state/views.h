// What the club tells people.
#pragma once

#include <vector>

#include "base/markup/page.h"
#include "club/state/characters.h"
#include "club/state/fights.h"
#include "tools/record_report/record_report.h"

namespace sekundant::club {

Page character_page(Club& club, const Character& character);
page::Block characters_table(Club& club, const std::vector<Character>& characters);
page::Block standings_table(const std::vector<Character>& characters);
page::Block fights_table(const std::vector<FightSummary>& fights);
page::Block rolls_table(const std::vector<proof::RollRecord>& rolls);
page::Block changes_table(const std::vector<Change>& changes);

// The whole club, to be read: characters, standings, every protocol and roll, and the audit.
Page club_page(Club& club);

}  // namespace sekundant::club
