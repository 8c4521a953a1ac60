// Pours the whole probability into the start of a chain, and sees where it comes to rest.
#pragma once

#include "engine/odds/odds.h"
#include "engine/odds/solve/chain.h"

namespace sekundant::odds {

Odds odds_of_chain(const Chain& chain, Graph& graph, const Machine& machine, const Effort& effort);

}  // namespace sekundant::odds
