// Choosing the roll for a weapon. Each report's JSON has `best` and `candidates`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/report/report.h"
#include "engine/dice/expression.h"
#include "tools/design/study.h"

namespace sekundant {

// Nobody rolls more dice than this for one blow.
inline constexpr std::int64_t most_fitted_dice = 100;
// So many dice are still quick to roll and add up by hand.
inline constexpr std::int64_t usual_short_roll = 10;
// Each size of die is a whole calculation of the fight.
inline constexpr std::int64_t most_sides_fitted_to_fight = 1'000;

// An NdS+k of at most so many dice, or no `best` if none is near. The other candidates are the nearest by
// √(error of the mean² + error of the deviation²).
Report fit_moments(Number mean, Number variance, std::int64_t most_count = most_fitted_dice);
// The same for a bucket of dice, whose shape counts too. Only a short roll is worth using in its place.
Report fit_like(const DiceExpression& bucket, std::int64_t most_count = usual_short_roll);
// Every NdS with this maximum.
Report fit_maximum(std::int64_t maximum);
// The smallest NdS that deals `damage` or more with this chance: for that count, or for each from 1 to 10.
Report fit_kill(Number damage, Number chance, std::optional<std::int64_t> count);
// The smallest NdS for the rules' dice setting that brings a result (see measure.h) to this chance.
Report fit_to_fight(const Study& study, const std::string& result, Number chance, std::int64_t count,
                    const Effort& effort);

}  // namespace sekundant
