// A fight or a roll on the record, as people and programs read it. It needs the record alone, so a proof is
// shown just as the club shows its own.
#pragma once

#include "base/markup/page.h"
#include "base/text/moment.h"
#include "tools/proof/fight_record.h"
#include "tools/proof/roll_record.h"

namespace sekundant {

Text label_of(proof::Stage stage);
// "attack (cut, Ґава)"
Text declaration_in_words(const proof::FightRecord& fight, const Declaration& declaration);
// The same for a stored move. If what it names has left the fight, it is only the action.
Text move_in_words(const proof::FightRecord& fight, const Document& move);

// What a club knows of a fight, and its record does not.
struct Surroundings {
  std::optional<std::int64_t> deadline;  // For the move, or for getting ready.
  TimeZone zone;
  std::vector<page::Block> preamble;  // What stands before the protocol.
};

// A fight's page in named parts, for those who lay it out in their own way.
struct FightParts {
  Text title;
  // How it stands, in a paragraph or two: who won, who is awaited and until when, or why it stopped.
  std::vector<page::Block> outcome;
  // The terms, the fighters, and all that happened. It holds `outcome` too, unless the fight is still open.
  std::vector<page::Block> protocol;
  // The commitment, the key, and the entries that the protocol does not show.
  page::Block record;
  bool is_open = false;
};

// FightParts::outcome alone, and the fault that halted the fight if one did.
std::vector<page::Block> fight_outcome(const proof::FightRecord& fight, const Surroundings& surroundings);
FightParts fight_parts(const proof::FightRecord& fight, const Surroundings& surroundings, bool brief = false);
Page fight_page(FightParts parts);
// For a proof, which is shown with no club at hand.
Page fight_page(const proof::FightRecord& fight, bool brief = false);
// Only what has happened since it had that many entries: the move just made, for pasting into the forum.
Page fight_news(const proof::FightRecord& fight, const Surroundings& surroundings,
                std::size_t entries_before);
// Its last block lists the time, the phrase, the commitment and the key.
Page roll_page(const proof::RollRecord& roll, const TimeZone& zone = {}, bool is_hidden = false);
// For lists: its expression, or "test (strength, 15)"; and its total, or the last sentence that the rules
// said.
Text what_was_rolled(const proof::RollRecord& roll);
Text result_in_words(const proof::RollRecord& roll);

// What a sound proof cannot vouch for: phrases that were missing or had no name, a restore, the old scheme.
std::vector<Text> cautions_about(const proof::FightRecord& fight);
std::vector<Text> cautions_about(const proof::RollRecord& roll);
// About the phrases of one start.
std::vector<Text> cautions_about(const proof::Start& start);

// What `play` gives, and what the record adds. The events are those since it had that many entries.
Document json_of(const proof::FightRecord& fight, Language language, std::size_t entries_before = 0);
Document json_of(const proof::RollRecord& roll, Language language);

}  // namespace sekundant
