// The strongly connected components of a chain: the sets of states that can all come back to each other.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/odds/solve/chain.h"

namespace sekundant::odds {

// A transition never leads to a later component, so the start is in the last.
struct Components {
  std::vector<std::uint32_t> states;
  std::vector<std::uint32_t> starts{0};

  std::size_t size() const { return starts.size() - 1; }
  std::span<const std::uint32_t> operator[](std::size_t component) const {
    return {states.data() + starts[component], states.data() + starts[component + 1]};
  }
};

Components components_of(const Transitions& transitions);

}  // namespace sekundant::odds
