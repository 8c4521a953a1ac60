// What the club tells people.
#pragma once

#include <vector>

#include "club/characters.h"
#include "club/fights.h"
#include "pages/page.h"
#include "proof/roll_record.h"

namespace sekundant::club {

Text label_of(proof::Stage stage);

// The protocol, then state_of() and record_of().
Page fight_page(const proof::FightRecord& fight, bool brief = false);
// Only what has happened since it had that many entries: the move just made, for pasting into the forum.
Page fight_news(const proof::FightRecord& fight, std::size_t entries_before);
// What the protocol cannot know: who is awaited and until when, or why the fight stopped.
std::vector<page::Block> state_of(const proof::FightRecord& fight);
// The commitment, the key, and the entries that the protocol does not show.
std::vector<page::Block> record_of(const proof::FightRecord& fight);

Page roll_page(const proof::RollRecord& roll);

Page character_page(Club& club, const Character& character);
page::Block sheets_table(const Program& program, const std::vector<Sheet>& sheets);
page::Block characters_table(Club& club, const std::vector<Character>& characters);
page::Block standings_table(const std::vector<Character>& characters);
page::Block fights_table(const std::vector<FightSummary>& fights);
page::Block rolls_table(const std::vector<proof::RollRecord>& rolls);
page::Block changes_table(const std::vector<Change>& changes);

// The whole club, to be read: characters, standings, every protocol and roll, and the audit.
Page club_page(Club& club);

}  // namespace sekundant::club
