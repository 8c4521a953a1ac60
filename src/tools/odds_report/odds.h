// The report of a fight's odds, exact or sampled.
#pragma once

#include <optional>
#include <string>

#include "base/report/report.h"
#include "engine/odds/odds.h"
#include "engine/program/lineup.h"

namespace sekundant {

// The seed is shown only if the odds were sampled.
Report report_odds(const Program& program, const Lineup& lineup, const Odds& odds,
                   const std::string& seed = {});

// "party 82%, monsters 18%"
Text wins_in_a_line(const Lineup& lineup, const Odds& odds);

// The mean of a pool in the fights that end. None if none does.
std::optional<double> mean_of(const Odds::PoolOutcomes& outcomes);

}  // namespace sekundant
