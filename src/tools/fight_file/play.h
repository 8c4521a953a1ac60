// Plays a fight from its file: the moves that are written down, and tactics for the rest if wanted. Each move
// is read when its time comes, since it may name a fighter or an item that an earlier one has brought.
#pragma once

#include <vector>

#include "base/document/document.h"
#include "base/typed/place.h"
#include "engine/referee/referee.h"

namespace sekundant {

// The move at that index in its file.
void play_move(Referee& referee, const Document& table, std::size_t index, DiceSource& dice,
               const InputPlace& place = {});

// Starts the fight and makes the moves. A Problem with one says which it was, and in which file.
void play_moves(Referee& referee, const std::vector<Document>& moves, DiceSource& dice,
                const InputPlace& place = {});

// The same, and then with no moves, or with `then_tactics`, tactics fight to the end.
void play_out(Referee& referee, const std::vector<Document>& moves, DiceSource& dice,
              bool then_tactics = false, const InputPlace& place = {});

}  // namespace sekundant
