#include "engine/odds/solve/flow.h"

#include <type_traits>
#include <utility>

#include "engine/odds/solve/components.h"
#include "engine/odds/solve/cycle.h"
#include "engine/odds/tally.h"

namespace sekundant::odds {
namespace {

double as_double(double value) { return value; }
double as_double(const mpq_class& value) { return to_double(value); }
Probability as_probability(double value) { return {std::min(value, 1.0)}; }
Probability as_probability(const mpq_class& value) { return {to_double(value), value.get_str()}; }

template <typename Real>
class Flow {
 public:
  Flow(const Chain& chain, Graph& graph, const Machine& machine, const Effort& effort)
      : chain_(chain),
        graph_(graph),
        effort_(effort),
        budget_(effort),
        tally_(machine),
        mass_(chain.transitions.size()),
        places_(chain.transitions.size(), outside),
        row_(graph.first_state().size() + 1) {
    for (const Weight& weight : chain.weights) {
      if constexpr (exact) {
        weights_.push_back(*weight.exact);
      } else {
        weights_.push_back(weight.value);
      }
    }
  }

  Odds solve() {
    const Components components = components_of(chain_.transitions);
    mass_[0] = 1;
    for (std::size_t i = components.size(); i-- > 0;) {
      if (components[i].size() == 1) {
        pass_through(components[i][0]);
      } else {
        pass_through(components[i]);
      }
    }
    Odds odds = tally_.odds([](const Real& chance) { return as_probability(chance); });
    if (!tally_.has_endless()) odds.mean_length = length_;
    odds.states = static_cast<std::int64_t>(chain_.transitions.size() - chain_.endings);
    return odds;
  }

 private:
  static constexpr bool exact = std::is_same_v<Real, mpq_class>;
  static constexpr std::uint32_t outside = -1;

  void pass_through(std::uint32_t state) {
    Real departing = 0;
    for (const auto [to, weight] : chain_.transitions.of(state)) {
      if (to != state) departing += weights_[weight];
    }
    if (departing == 0) return absorb(state);
    places_[state] = 0;
    move_on(state, take(state) / departing);
  }

  void pass_through(std::span<const std::uint32_t> states) {
    for (std::uint32_t i = 0; i < states.size(); ++i) places_[states[i]] = i;
    cycle_.rows.resize(states.size());
    cycle_.inflow.clear();
    bool can_leave = false;
    for (std::uint32_t i = 0; i < states.size(); ++i) {
      auto& row = cycle_.rows[i];
      row.inside.clear();
      row.leaving = 0;
      for (const auto [to, weight] : chain_.transitions.of(states[i])) {
        if (places_[to] == outside) {
          row.leaving += weights_[weight];
          can_leave = true;
        } else if (to != states[i]) {
          row.inside.emplace_back(places_[to], weights_[weight]);
        }
      }
    }
    if (!can_leave) {
      for (const std::uint32_t state : states) absorb(state);
      return;
    }
    for (const std::uint32_t state : states) cycle_.inflow.push_back(take(state));
    const std::vector<Real> visits = visits_in(cycle_, budget_);
    for (std::uint32_t i = 0; i < states.size(); ++i) move_on(states[i], visits[i]);
  }

  Real take(std::uint32_t state) {
    if constexpr (exact) held_bytes_ -= bytes_of(mass_[state]);
    return std::exchange(mass_[state], Real(0));
  }

  // Only the component at hand and those before it have places, and nothing leads back to those.
  void move_on(std::uint32_t state, const Real& visits) {
    length_ += as_double(visits) * chain_.ticks[state];
    for (const auto [to, weight] : chain_.transitions.of(state)) {
      if (places_[to] != outside) continue;
      if constexpr (exact) held_bytes_ -= bytes_of(mass_[to]);
      mass_[to] += visits * weights_[weight];
      if constexpr (exact) held_bytes_ += bytes_of(mass_[to]);
    }
    budget_.spend(4 * cost_of(visits) * chain_.transitions.of(state).size());
    if constexpr (exact)
      expect_within_budget(0, std::max<std::int64_t>(held_bytes_, 0) + 100 * mass_.size(), effort_);
  }

  static std::int64_t bytes_of(const mpq_class& value) { return 24 * (mpz_size(value.get_den_mpz_t()) - 1); }

  // The fight stays in this state for good: it is an ending, or part of a cycle with no way out.
  void absorb(std::uint32_t state) {
    const Node& node = chain_.node_of(state, graph_, row_);
    const Real mass = take(state);
    budget_.spend(cost_of(mass) * node.readings.size());
    if (node.kind == Node::Kind::ending) {
      tally_.add_ending(node.readings, row_, mass);
    } else {
      tally_.add_endless(graph_.plain_readings(), row_, mass);
    }
  }

  const Chain& chain_;
  Graph& graph_;
  const Effort& effort_;
  WorkBudget budget_;
  Tally<Real> tally_;
  std::vector<Real> weights_;
  std::vector<Real> mass_;
  std::vector<std::uint32_t> places_;  // By state: its place in its component.
  std::vector<std::int64_t> row_;
  Cycle<Real> cycle_;
  double length_ = 0;
  std::int64_t held_bytes_ = 0;
};

}  // namespace

Odds odds_of_chain(const Chain& chain, Graph& graph, const Machine& machine, const Effort& effort) {
  if (graph.has_fractions()) return Flow<mpq_class>(chain, graph, machine, effort).solve();
  return Flow<double>(chain, graph, machine, effort).solve();
}

}  // namespace sekundant::odds
