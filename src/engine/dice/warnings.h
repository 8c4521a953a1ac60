// Finds the parts of a roll that are sound, but hardly what was meant: they are another roller's habits.
#pragma once

#include <vector>

#include "base/text/text.h"
#include "engine/dice/node.h"

namespace sekundant {

void add_warnings(const DiceNode& node, std::vector<Text>& warnings);

}  // namespace sekundant
