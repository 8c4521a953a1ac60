// Plays a fight from its file: the moves that are written down, and tactics for the rest if wanted.
#pragma once

#include <vector>

#include "engine/referee/referee.h"

namespace sekundant {

// Starts the fight and makes the moves. With none, or with `then_tactics`, tactics fight to the end.
// An illegal move is a Problem that says which one it was.
void play_out(Referee& referee, const std::vector<Declaration>& moves, DiceSource& dice,
              bool then_tactics = false);

// The same, and never any tactics.
void play_moves(Referee& referee, const std::vector<Declaration>& moves, DiceSource& dice);

}  // namespace sekundant
