// The chance of each ending of a Markov chain: probability flows from the start, one component after another.
//
// Invariant: components are taken in topological order, so when one is reached, its states hold all the
// probability that will ever flow into them. It is turned into expected visits, and passed on. A state that
// repeats with the chance 1/2, wins with 1/3 and loses with 1/6 has 2 visits, so it passes 2/3 to the win.
//
// What flows into a component with no way out is the chance of a fight that never ends.
#pragma once

#include "engine/odds/odds.h"
#include "engine/odds/solve/chain.h"

namespace sekundant::odds {

Odds odds_of_chain(const Chain& chain, Graph& graph, const Machine& machine, const Effort& effort);

}  // namespace sekundant::odds
