// Every way to fill in a move's parameters, legal or not: the state decides that later.
#pragma once

#include <vector>

#include "engine/program/machine.h"

namespace sekundant::odds {

// Each is followed through the rules in every state.
inline constexpr std::size_t most_candidates = 2'000;

// Numbers and texts keep their defaults. Throws a Problem if one has none, for then the ways cannot be
// listed.
std::vector<Record> candidate_arguments(const Machine& machine, const Move& move, int actor);

}  // namespace sekundant::odds
