// Value iteration over a game's new states: one strongly connected set of pages after another, from the end
// of the fight backwards.
#pragma once

#include <cstdint>
#include <span>

#include "engine/odds/game/sweep.h"

namespace sekundant::odds {

// The pages are those that have more states than values, in ascending order. Throws TooLarge.
void iterate_values(const PageTable& table, std::span<const std::uint32_t> pages, Values& values,
                    const Effort& effort);

}  // namespace sekundant::odds
