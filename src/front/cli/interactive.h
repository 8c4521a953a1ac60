// Asks for each choice of a fight in the terminal.
#pragma once

#include "engine/referee/referee.h"
#include "front/cli/call.h"

namespace sekundant::cli {

// Questions and the running story go to standard error. It returns when the fight or the input ends.
void play_interactively(const Call& call, Referee& referee, DiceSource& dice);

}  // namespace sekundant::cli
