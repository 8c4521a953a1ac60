// The chance of each ending of a Markov chain: probability flows from the start, one component after another.
#pragma once

#include "engine/odds/odds.h"
#include "engine/odds/solve/chain.h"

namespace sekundant::odds {

Odds odds_of_chain(const Chain& chain, Graph& graph, const Machine& machine, const Effort& effort);

}  // namespace sekundant::odds
