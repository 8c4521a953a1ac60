// What the commands that change a fight share.
#pragma once

#include "club/state/fights.h"
#include "front/chat/turn.h"

namespace sekundant::chat {

// Whether it waits for phrases or for a move.
bool is_under_way(const club::Fight& fight);
// Those of the awaited fighters whom he may move.
std::vector<int> own_awaited(Turn& turn, const club::Fight& fight);
// The refusal of a button that is out of date. It says how the fight stands.
Problem stale(const club::Fight& fight);
// Throws stale() unless the fight goes on, and stands as it did at the answer `seen`.
void expect_current(const Turn& turn, const club::Fight& fight);
// Calls POST /fights/{id}/VERB. The relay tells the groups of it, and this tells his private chat if he acted
// there and no group of his follows the fight.
void change_fight(Turn& turn, const club::Fight& fight, const std::string& verb, Document input,
                  const std::optional<club::Link>& link);

// `current` has the answers `fight` and `seen`.
std::vector<Option> keepers_options(const club::Fight& fight, const Document& current);
Offers offers_of(const std::vector<club::FightSummary>& fights);

}  // namespace sekundant::chat
