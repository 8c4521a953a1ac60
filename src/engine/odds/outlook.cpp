#include "engine/odds/outlook.h"

#include <algorithm>

#include "engine/odds/solve/components.h"
#include "engine/odds/solve/cycle.h"

namespace sekundant {
namespace {

// Sweeps through a cycle stop when no chance gains more than this.
constexpr double converged_gain = 1e-14;

class Outlooks {
 public:
  Outlooks(odds::Graph& graph, const odds::Chain& chain, std::size_t sides, const Effort& effort)
      : chain_(chain), width_(sides + 1), chances_(width_ * chain.transitions.size()), sums_(width_) {
    std::vector<std::int64_t> row(graph.first_state().size() + 1);
    odds::WorkBudget budget(effort);
    const odds::Components components = odds::components_of(chain.transitions);
    // The last holds only state 0.
    for (std::size_t i = 0; i + 1 < components.size(); ++i) {
      const std::span<const std::uint32_t> states = components[i];
      if (!chain.transitions.of(states[0]).empty()) {
        while (sweep(states, budget) > converged_gain && states.size() > 1) {
        }
        continue;
      }
      const odds::Node& ending = chain.node_of(states[0], graph, row);
      const Number winner = ending.readings[0].in(row);
      chances_[states[0] * width_ + (winner == none ? sides : winner.index())] = 1;
    }
  }

  Outlook at(std::size_t state) const {
    const auto first = chances_.begin() + static_cast<std::ptrdiff_t>(state * width_);
    return {first, first + static_cast<std::ptrdiff_t>(width_)};
  }

 private:
  // The chances rise from 0, so a fight that never ends is nobody's win. Returns the largest gain.
  double sweep(std::span<const std::uint32_t> states, odds::WorkBudget& budget) {
    double gain = 0;
    std::size_t transitions = 0;
    for (std::size_t i = states.size(); i-- > 0;) {
      const std::uint32_t state = states[i];
      std::ranges::fill(sums_, 0);
      double departing = 0;
      for (const auto [to, weight] : chain_.transitions.of(state)) {
        if (to == state) continue;
        const double chance = chain_.weights[weight].value;
        departing += chance;
        for (std::size_t end = 0; end < width_; ++end) sums_[end] += chance * chances_[to * width_ + end];
        ++transitions;
      }
      for (std::size_t end = 0; departing > 0 && end < width_; ++end) {
        double& chance = chances_[state * width_ + end];
        gain = std::max(gain, sums_[end] / departing - chance);
        chance = sums_[end] / departing;
      }
    }
    budget.spend(static_cast<double>(transitions + 1) * width_);
    return gain;
  }

  const odds::Chain& chain_;
  std::size_t width_;
  std::vector<double> chances_;  // A row for each state.
  std::vector<double> sums_;
};

}  // namespace

std::vector<Outlook> outlooks_from(std::span<const Machine> positions, const Effort& effort) {
  odds::Graph graph(positions[0], odds::Choices::by_tactic, false, effort.on_work);
  std::vector<odds::Edge*> starts{&graph.start()};
  while (starts.size() < positions.size() && graph.can_lead_to(positions[starts.size()]))
    starts.push_back(&graph.edge_to(positions[starts.size()]));
  const odds::Chain chain = odds::explore_from(graph, starts, effort);
  const Outlooks solved(graph, chain, positions[0][side_count_register].index(), effort);
  std::vector<Outlook> outlooks;
  outlooks.reserve(starts.size());
  for (std::size_t state = 1; state <= starts.size(); ++state) outlooks.push_back(solved.at(state));
  return outlooks;
}

}  // namespace sekundant
