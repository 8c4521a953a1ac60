// Which slots of a game's states tell its pages apart, and which tell apart the offsets within a page.
// Any split gives the same answers. A good one makes full pages that seldom lead back to each other.
#pragma once

#include <cstddef>
#include <vector>

#include "engine/odds/game/shapes.h"

namespace sekundant::odds {

// A slot that never goes back while the earlier ones stand still, as health does where nobody heals.
struct Trend {
  std::size_t slot = 0;
  int direction = 0;
};

struct Split {
  std::vector<std::size_t> offset_slots;  // The last is the first to give up.
  std::vector<Trend> trends;
};

// Judges by a few fights played at random.
Split choose_split(Shapes& shapes);

}  // namespace sekundant::odds
