// A value that only rises, such as a penalty, is held at the point past which no test tells its values apart.
// So is one that only falls. That makes a chain finite, and changes no chance: if `rage` grows each round and
// the rules only ask whether it is at least 3, then 4, 5 and so on are all stored as 3.
//
// Invariant: states that were taken for one answer alike at every test of the graph, and every update keeps
// them so. The graph grows as it is walked, so this can cease to hold, and then the chain is begun again.
#pragma once

#include <cstdint>
#include <exception>
#include <span>
#include <vector>

#include "engine/odds/graph/graph.h"

namespace sekundant::odds {

class SaturatedTooSoon : public std::exception {};

class Saturation {
 public:
  explicit Saturation(const Graph& graph) : graph_(graph), slots_(graph.first_state().size()) {}

  // Each row is a state and one more number. Throws SaturatedTooSoon, and is then ready for a new beginning.
  void apply(std::span<std::int64_t> rows);

 private:
  struct Clamp {
    // The nearest points at which it has been held.
    std::int64_t floor = -unbounded;
    std::int64_t ceiling = unbounded;
    // How far beyond the tests. It doubles with each new beginning, so those are few.
    std::int64_t slack = 0;
  };
  void expect_still_sound();

  const Graph& graph_;
  std::vector<Clamp> slots_;
};

}  // namespace sekundant::odds
