// The ways to make one move that are worth trying.
#pragma once

#include <vector>

#include "program/machine.h"

namespace sekundant::odds {

std::vector<Record> candidate_arguments(const Machine& machine, const Move& move, int actor);

}  // namespace sekundant::odds
