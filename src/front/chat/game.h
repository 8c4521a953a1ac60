// The club's game and its characters, as commands look them up and ask for them.
#pragma once

#include "club/state/characters.h"
#include "front/chat/turn.h"

namespace sekundant::chat {

// Whether the keeper has chosen rules, or has implied them by enrolling someone.
bool has_game(club::Club& club);
// Throws a Problem if the club has no game yet.
club::Rules chief_game(Turn& turn);

std::vector<club::Character> living_characters(Turn& turn, const std::optional<std::string>& kind = {});
// Those that the user plays. A keeper who plays none gets those that have no player.
std::vector<club::Character> own_characters(Turn& turn);
// One of those offered, or any whose name is typed.
club::Character ask_character(Turn& turn, const std::string& key, const Text& words,
                              const std::vector<club::Character>& offered);
// Throws a Problem if the user has none.
club::Character ask_own_character(Turn& turn);

}  // namespace sekundant::chat
