// A move's conditions and its body, and the blocks that run before and after moves and corrections.
// A move is given by its index in Program::moves, and its actor and arguments are in their registers.
#pragma once

#include "engine/language/check/context.h"

namespace sekundant::checker {

// Its lines up to the last `needs`, which may neither roll nor change. If the move is not legal, the code
// goes to `if_refused`, or refuses with the reason.
Node check_legality(const Context& cx, int move, std::optional<Label> if_refused = {});
// Where nobody has a turn until he declares a move, the move begins the turn.
Node perform_move(const Context& cx, int move, bool begins_turn = false);

// One who passes or falls in these blocks, of poison perhaps, does not go on to act.
Node before_acting(const Context& cx, const std::vector<syntax::Block>& blocks, const Node& actor,
                   Label turn_lost);
Node after_correction(const Context& cx, const Node& fighter);

}  // namespace sekundant::checker
