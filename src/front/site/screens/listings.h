// The club's fights, challenges, fighters, rolls and changes, as rows and cards.
#pragma once

#include <string>
#include <vector>

#include "club/state/challenges.h"
#include "front/site/frame/visit.h"
#include "tools/proof/roll_record.h"

namespace sekundant::web {

// "Anna — Boris". It needs no replay of the fight.
Text sides_in_words(const club::FightSummary& fight);
Html fight_row(Visit& visit, const club::FightSummary& fight, const Text& state = {},
               std::string_view classes = {});
Html fight_rows(Visit& visit, const std::vector<club::FightSummary>& fights);
// Whether that fighter is the reader's own character, or a monster that waits for him as the keeper.
bool is_moved_by(const Visit& visit, const club::Fight& fight, int fighter);
Html challenge_row(Visit& visit, const club::Challenge& challenge);
// Each fighter's status and bars, as cards, since a phone has no room for the protocol's table.
Html fighter_cards(const Referee& referee, Language language);
// The same under a line that says who has won, or who is awaited.
Html outcome_with_cards(const Referee& referee, Language language);
Html sheet_cards(const Program& program, const std::vector<Sheet>& sheets);
Html changes_list(const Visit& visit, const std::vector<club::Change>& changes);
Html standings_of(Visit& visit, std::size_t most);
Html roll_rows(const std::vector<proof::RollRecord>& rolls);
// The times that the club was restored from a backup since then. Nothing if there were none.
Html restore_notices(const Visit& visit, std::int64_t since = 0);

}  // namespace sekundant::web
