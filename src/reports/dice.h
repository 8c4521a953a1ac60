// Reports of one roll, and of a roll's distribution.
#pragma once

#include "dice/expression.h"
#include "odds/distribution.h"
#include "reports/report.h"

namespace sekundant {

Report report_roll(const DiceExpression& expression, DiceSource& dice);
Report report_distribution(const DiceExpression& expression, const Distribution& distribution);

// Without the tails that are too low to see.
std::vector<figure::Point> visible_points(const std::vector<Outcome>& outcomes);

}  // namespace sekundant
