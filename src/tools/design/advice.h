// Best play in a refereed fight: advice at a choice, and `best` as a tactic.
#pragma once

#include <vector>

#include "base/report/report.h"
#include "engine/odds/best_play.h"
#include "engine/referee/referee.h"

namespace sekundant {

// For whoever is to choose; where anyone may, for the one whose turn it would be. Throws a Problem that says
// why, if there is no advice to give.
Report report_advice(const Referee& referee, const Effort& effort, bool is_quick = false);

// The odds from the referee's position, with the moves that best play never makes.
Report report_best_odds(const Referee& referee, const std::vector<bool>& is_best, const Effort& effort);

// Fights a started fight to its end. False if it reached the limit on length first.
bool play_best(Referee& referee, const std::vector<bool>& is_best, DiceSource& dice, const Effort& effort);

}  // namespace sekundant
