// Warns of the parts of a roll that are valid, but seldom what was meant, such as another roller's habits.
#pragma once

#include <vector>

#include "base/text/text.h"
#include "engine/dice/node.h"

namespace sekundant {

void add_warnings(const DiceNode& node, std::vector<Text>& warnings);

}  // namespace sekundant
