// The chance that one side wins when some fighters play as well as they can for it, and others against it.
// It is the least solution of  value(state) = tree(values of the successors),  so stalling for ever is no
// win.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "odds/game/shapes.h"
#include "odds/solve/cycle.h"
#include "odds/solve/states.h"

namespace sekundant::odds {

class Game {
 public:
  // The graph's choices are open. There is a role for each fighter.
  Game(Graph& graph, const Program& program, int side, std::vector<Role> roles, Effort effort);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  // Solves as much as it has to. Throws TooLarge over the budget, after which the game is of no more use.
  double value_along(Edge& edge, std::span<const std::int64_t> state);
  // The index in the choice's edges of the best for the chooser's role; the tactic's if he has no other.
  std::size_t best_edge(Node& choice, std::span<const std::int64_t> state);
  std::int64_t states() const { return std::ssize(values_); }

 private:
  // A state whose component is not complete yet. Only these keep their successors, which saves most memory.
  struct Open {
    std::uint32_t state = 0;
    int tree = 0;
    std::size_t successors = 0;  // Where they begin in `successors_`.
  };

  void number_successors(const Shape& shape, std::vector<std::uint32_t>& numbers);
  void solve_from(std::uint32_t root);
  void settle(std::span<const Open> component);
  double evaluate(const Tree& tree, const std::uint32_t* successors);

  Graph& graph_;
  std::vector<Role> roles_;
  Effort effort_;
  Allowance allowance_;
  Shapes shapes_;
  StateTable table_;
  std::vector<double> values_;
  std::vector<std::uint32_t> lowest_;  // Tarjan's low link, as a place in `open_` counted from 1.
  std::vector<Open> open_;
  std::vector<std::uint32_t> successors_;
  Row row_;
  Row rows_;
  std::vector<double> inputs_{0, 1};
  std::int64_t expanded_ = 0;
};

}  // namespace sekundant::odds
