#include "engine/odds/solve/components.h"

#include <algorithm>

namespace sekundant::odds {

// Tarjan's algorithm, with its own stack: chains are far deeper than the machine's.
Components components_of(const Transitions& transitions) {
  constexpr std::uint32_t unseen = 0;
  constexpr std::uint32_t finished = -1;
  struct Visit {
    std::uint32_t state;
    std::uint32_t next;   // Its next transition.
    std::uint32_t place;  // Counted from 1, in `open`.
  };
  Components components;
  components.states.reserve(transitions.size());
  std::vector<std::uint32_t> lowest(transitions.size(), unseen);
  std::vector<std::uint32_t> open;
  std::vector<Visit> path;
  const auto enter = [&](std::uint32_t state) {
    open.push_back(state);
    lowest[state] = open.size();
    path.push_back({state, transitions.starts[state], lowest[state]});
  };

  enter(0);
  while (!path.empty()) {
    Visit& visit = path.back();
    if (visit.next < transitions.starts[visit.state + 1]) {
      const std::uint32_t to = transitions.all[visit.next].to;
      if (lowest[to] == unseen) {
        enter(to);
      } else {
        lowest[visit.state] = std::min(lowest[visit.state], lowest[to]);
        ++visit.next;
      }
      continue;
    }
    if (lowest[visit.state] == visit.place) {
      for (std::size_t i = visit.place - 1; i < open.size(); ++i) {
        lowest[open[i]] = finished;
        components.states.push_back(open[i]);
      }
      open.resize(visit.place - 1);
      components.starts.push_back(components.states.size());
    }
    path.pop_back();
  }
  return components;
}

}  // namespace sekundant::odds
