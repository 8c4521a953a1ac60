// The chance that one side wins when some fighters play as well as they can for it, and others against it.
// It is the least solution of  value(state) = tree(values of the successors),  so an endless stall is no win.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/odds/game/sweep.h"

namespace sekundant::odds {

// A game's state keeps no transitions and no key, so one state of Effort::most_states pays for this many.
inline constexpr std::int64_t game_states_per_chain_state = 10;

class Game {
 public:
  struct Worth {
    std::size_t edge = 0;  // Among the choice's edges.
    double value = 0;
    bool is_best = false;  // For the chooser's role.
  };
  enum class Use : std::uint8_t { never_legal, legal, made };

  // Solves the game from the graph's start. Its choices are open, and there is a role for each fighter.
  // Everything here throws TooLarge over the budget, after which the game is of no more use.
  Game(Graph& graph, const Program& program, int side, std::vector<Role> roles, Effort effort,
       const std::optional<Split>& split = {});
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  // The legal moves at a choice. There are none if it is left to the chooser's tactic.
  std::vector<Worth> worths_at(const Node& choice, std::span<const std::int64_t> state);

  const std::vector<Declaration>& options() const { return shapes_.options(); }
  // By option: what becomes of it in the fights that best play can lead to.
  std::vector<Use> uses();
  std::int64_t states() const { return static_cast<std::int64_t>(table_->states()); }

 private:
  // Solves whatever is new from these rows on.
  std::vector<PageTable::Location> solved(std::span<const Row> rows);
  double value_at(PageTable::Location location) const { return values_[location.page][index_of(location)]; }
  Offset index_of(PageTable::Location location) const {
    return table_->page(location.page).indices[location.offset];
  }
  // Leaves the value of every fork in `inputs_`.
  void evaluate(const Tree& tree, std::span<const PageTable::Location> successors);

  Graph& graph_;
  Effort effort_;
  Shapes shapes_;
  Split split_;
  std::optional<PageTable> table_;
  Values values_;
  std::vector<double> inputs_;
};

}  // namespace sekundant::odds
