// Who wins from each position that one fight has passed. They lead into each other, so one chain serves them
// all, and is solved from its endings back.
#pragma once

#include <span>
#include <vector>

#include "engine/odds/effort.h"
#include "engine/program/machine.h"

namespace sekundant {

// Each side's chance, and then that of a draw.
using Outlook = std::vector<double>;

// For the first position, and as many of the next as can share its chain. Throws TooLarge over the effort's
// budget, and a Problem at any fault that the rules can reach.
std::vector<Outlook> outlooks_from(std::span<const Machine> positions, const Effort& effort);

}  // namespace sekundant
