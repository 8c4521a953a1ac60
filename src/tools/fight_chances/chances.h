// Each side's chance through a fight: the odds from every position that it passed.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/report/report.h"
#include "engine/odds/effort.h"
#include "tools/proof/fight_record.h"

namespace sekundant {

// Each side's chance, then a draw's, then the margin of error.
using ChancePoint = std::vector<double>;
// Gives the point that it kept under that key, or else calls `work`. A fight's past never changes, so a point
// never goes stale.
using ChanceCache =
    std::function<ChancePoint(const std::string& key, const std::function<ChancePoint()>& work)>;

Report report_chances(const proof::FightRecord& fight, const std::shared_ptr<const Program>& rules,
                      Effort effort, const ChanceCache& cache);

}  // namespace sekundant
