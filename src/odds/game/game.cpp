#include "odds/game/game.h"

#include <cmath>
#include <utility>

#include "odds/solve/chain.h"

namespace sekundant::odds {
namespace {

// A win a turn later is worth this much. Of two moves that both keep the win, the one that gets on with it
// then comes out ahead, so the best moves never go round in circles. It costs 1e-13 of precision a turn.
constexpr double patience = 1 - 1e-13;
// Sweeps end when the values can rise by no more than about this.
constexpr double settled_rise = 1e-13;
constexpr double rounding_noise = 1e-15;
// A state of a game keeps no transitions, so the budget allows this many times as many.
constexpr std::int64_t states_for_one_of_a_chain = 3;

constexpr std::uint32_t not_entered = 0;
constexpr std::uint32_t solved = -1;

Effort for_a_game(Effort effort) {
  effort.most_states *= states_for_one_of_a_chain;
  return effort;
}

}  // namespace

Game::Game(Graph& graph, const Program& program, int side, std::vector<Role> roles, Effort effort)
    : graph_(graph),
      roles_(std::move(roles)),
      effort_(for_a_game(std::move(effort))),
      allowance_(effort_),
      shapes_(graph, program, side, roles_),
      table_(graph.first_state().size() + 1),
      row_(graph.first_state().size() + 1) {}

double Game::value_along(Edge& edge, std::span<const std::int64_t> state) {
  std::ranges::copy(state, row_.begin());
  const Shape shape = shapes_.along(edge, row_);
  std::vector<std::uint32_t> successors;
  number_successors(shape, successors);
  for (const std::uint32_t successor : successors) solve_from(successor);
  return evaluate(shapes_.tree(shape.tree), successors.data());
}

std::size_t Game::best_edge(Node& choice, std::span<const std::int64_t> state) {
  const Role role = roles_[choice.chooser];
  std::size_t best = 0;
  double highest = 0;
  for (std::size_t i = 1; i < choice.edges.size() && role != Role::tactic; ++i) {
    if (!is_legal(graph_, *choice.edges[i], state)) continue;
    const double worth = value_along(*choice.edges[i], state) * (role == Role::helps ? 1 : -1);
    if (best != 0 && worth <= highest + std::abs(highest) * rounding_noise) continue;
    best = i;
    highest = worth;
  }
  return best;
}

void Game::number_successors(const Shape& shape, std::vector<std::uint32_t>& numbers) {
  shapes_.successors(shape, row_, rows_);
  table_.number(rows_, numbers);
  values_.resize(table_.size());
  lowest_.resize(table_.size(), not_entered);
  if (++expanded_ % 1024 != 0 && std::cmp_less_equal(table_.size(), effort_.most_states)) return;
  effort_.report({Progress::Stage::states, states()});
  const std::size_t stacks = 2 * (open_.size() * sizeof(Open) + successors_.size() * sizeof(std::uint32_t));
  expect_within_budget(table_.size(), table_.bytes() + values_.size() * 16 + stacks + shapes_.bytes(),
                       effort_);
}

// Tarjan's algorithm, which finds the states as it goes, and solves each component as soon as it is complete.
void Game::solve_from(std::uint32_t root) {
  struct Visit {
    std::uint32_t state;
    std::uint32_t place;
    std::size_t next;
    std::size_t end;
  };
  std::vector<Visit> path;
  const auto enter = [&](std::uint32_t state) {
    table_.read(state, row_);
    const Shape& shape = shapes_.of_state(row_);
    open_.push_back({state, shape.tree, successors_.size()});
    number_successors(shape, successors_);
    lowest_[state] = open_.size();
    for (const std::uint32_t next : std::span(successors_).subspan(open_.back().successors)) {
      __builtin_prefetch(&lowest_[next]);
      __builtin_prefetch(&values_[next]);
    }
    path.push_back({state, lowest_[state], open_.back().successors, successors_.size()});
  };

  if (lowest_[root] == not_entered) enter(root);
  while (!path.empty()) {
    Visit& visit = path.back();
    std::uint32_t lowest = lowest_[visit.state];
    for (; visit.next < visit.end && lowest_[successors_[visit.next]] != not_entered; ++visit.next) {
      lowest = std::min(lowest, lowest_[successors_[visit.next]]);
    }
    lowest_[visit.state] = lowest;
    if (visit.next < visit.end) {
      enter(successors_[visit.next]);
      continue;
    }
    if (lowest == visit.place) {
      settle(std::span(open_).subspan(visit.place - 1));
      successors_.resize(open_[visit.place - 1].successors);
      open_.resize(visit.place - 1);
    }
    path.pop_back();
  }
}

// The values rise from 0. If each rise is `ratio` times the last, rise × ratio ÷ (1 − ratio) is still to
// come.
void Game::settle(std::span<const Open> component) {
  const bool is_cycle =
      component.size() > 1 ||
      std::ranges::count(std::span(successors_).subspan(component[0].successors), component[0].state) > 0;
  for (double last_rise = 0;;) {
    double rise = 0;
    double work = 0;
    for (std::size_t i = component.size(); i-- > 0;) {
      const auto& [state, number, successors] = component[i];
      const Tree& tree = shapes_.tree(number);
      const double value = patience * evaluate(tree, successors_.data() + successors);
      rise = std::max(rise, value - values_[state]);
      values_[state] = std::max(value, values_[state]);
      work += 10.0 + 2.0 * tree.terms.size();
    }
    allowance_.spend(work);
    if (!is_cycle || rise <= rounding_noise ||
        (rise < last_rise && rise < 1e-10 && rise * rise / (last_rise - rise) < settled_rise))
      break;
    last_rise = rise;
  }
  for (const Open& member : component) lowest_[member.state] = solved;
}

double Game::evaluate(const Tree& tree, const std::uint32_t* successors) {
  if (inputs_.size() < tree.input_count()) inputs_.resize(tree.input_count());
  for (std::int32_t i = 0; i < tree.successors; ++i)
    inputs_[Tree::first_successor + i] = values_[successors[i]];
  return tree.value(inputs_);
}

}  // namespace sekundant::odds
