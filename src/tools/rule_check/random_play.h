// Tells an author where the odds will choose at random for want of a tactic.
#pragma once

#include "engine/program/lineup.h"
#include "engine/program/program.h"

namespace sekundant {

// Which choices of these fighters no tactic makes, so that the odds take them at random. Empty if there are
// none.
Text random_play_in_words(const Program& program, const Lineup& lineup);

}  // namespace sekundant
