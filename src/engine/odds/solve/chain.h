// A fight as a Markov chain: every state that can be reached, and the chances to go from one to another.
//
// A state is a row of the graph's slots at a checkpoint or an ending. The rolls between two checkpoints are
// multiplied out into transitions, unless that would make too many: then a roll is a state of its own.
//
// Invariant: states are numbered in the order in which they are found, and are expanded in that order. So the
// transitions of each lie together in one array, and the states not yet expanded are the queue of the search.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "engine/odds/effort.h"
#include "engine/odds/graph/graph.h"
#include "engine/odds/solve/states.h"

namespace sekundant::odds {

struct Transition {
  std::uint32_t to = 0;
  std::uint32_t weight = 0;  // In Chain::weights.
};

// Where each state can go. State 0 is the start.
struct Transitions {
  std::vector<std::uint32_t> starts{0};
  std::vector<Transition> all;

  std::uint32_t size() const { return starts.size() - 1; }
  std::span<const Transition> of(std::uint32_t state) const {
    return {all.data() + starts[state], all.data() + starts[state + 1]};
  }
};

struct Chain {
  // A state's row is the graph's state, then the number of the node where it stands.
  StateTable states;
  Transitions transitions;  // An ending has none.
  std::vector<Weight> weights;
  std::vector<double> ticks;  // By state: the mean number on the way to the next.
  std::size_t endings = 0;

  // Reads the state into `row`, and returns the node where it stands. A start has no node.
  Node& node_of(std::uint32_t state, Graph& graph, std::span<std::int64_t> row) const {
    states.read(state, row);
    return graph.node(static_cast<int>(row.back()));
  }
};

// Picks the edge to take at an open choice.
using Policy = std::function<Edge&(Node& choice, std::span<const std::int64_t> state)>;

// Throws TooLarge if the chain is over the effort's budget.
Chain explore(Graph& graph, const Effort& effort, const Policy& policy = {});
// From several edges at once. State 0 only leads to them, and states 1, 2 and so on are where they begin.
Chain explore_from(Graph& graph, std::span<Edge* const> starts, const Effort& effort);

// Throws TooLarge if so many states, in so much memory, are over the budget.
void expect_within_budget(std::size_t states, std::size_t bytes, const Effort& effort);

}  // namespace sekundant::odds
