// A fight or a roll on the record, as people and programs read it. It needs the record alone, so a proof is
// shown just as the club shows its own.
#pragma once

#include "base/markup/page.h"
#include "tools/proof/fight_record.h"
#include "tools/proof/roll_record.h"

namespace sekundant {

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

// What `play` gives, and what the record adds. The events are those since it had that many entries.
Document json_of(const proof::FightRecord& fight, Language language, std::size_t entries_before = 0);
Document json_of(const proof::RollRecord& roll);

}  // namespace sekundant
