// Fights made up at random from a rule set's own declarations.
#pragma once

#include <optional>

#include "engine/referee/referee.h"

namespace sekundant {

// Numbers are of the sizes that people use, and now and then the least that is allowed. The rules' own
// `needs` may still refuse it.
Lineup made_up_lineup(const Program& program, DiceSource& dice);

// One of these moves, with its other parameters made up too. The rules may still refuse it.
Declaration made_up_move(const Referee& referee, const std::vector<LegalMove>& moves, DiceSource& dice);

// A line for the settings and one for each fighter, without what was left to its default.
Text lineup_in_words(const Program& program, const Lineup& lineup);

}  // namespace sekundant
