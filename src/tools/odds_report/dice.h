// Reports of one roll, and of a roll's distribution.
#pragma once

#include "base/report/report.h"
#include "engine/dice/expression.h"
#include "engine/odds/distribution.h"

namespace sekundant {

Report report_roll(const DiceExpression& expression, DiceSource& dice);
Report report_distribution(const DiceExpression& expression, const Distribution& distribution);

// Without the tails that are too low to see.
std::vector<figure::Point> visible_points(const std::vector<Outcome>& outcomes);

// A number, or a string if it is a fraction.
Document document_of(const Probability& chance);

}  // namespace sekundant
