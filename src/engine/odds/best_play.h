// Fights in which some fighters make the best moves there are. Where anyone may move, they keep to turn
// order. Everything here throws TooLarge over the effort's budget, and a Problem if the rules have secret
// moves.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "engine/odds/odds.h"

namespace sekundant {

// A move that a fighter was free to make somewhere in a fight.
struct MoveUse {
  Declaration move;  // Without its targets.
  bool is_used = false;
};

// Why best play cannot be worked out under these rules, whatever the budget. Empty if it can.
Text why_no_best_play(const Program& program);

class BestPlay {
 public:
  // `is_best` has a flag for each fighter. The others follow their tactics, and the best know that they do.
  BestPlay(const Machine& machine, const std::vector<bool>& is_best, const Effort& effort);
  ~BestPlay();

  const Odds& odds() const;
  // The moves of the best fighters.
  const std::vector<MoveUse>& moves() const;
  // For a later position of the same fight, at a choice. None if it is for the chooser's tactic.
  std::optional<Declaration> move_at(const Machine& position);

 private:
  class Players;
  std::unique_ptr<Players> players_;
};

// The chooser's chance to win after each legal move, if his side goes on to play its best.
struct Advice {
  struct Option {
    Declaration move;
    double against_tactics = 0;
    std::optional<double> against_best;
  };
  int chooser = 0;
  std::vector<Option> options;  // The best first.
  std::int64_t states = 0;
  Text why_not_best;           // If best play by the others was over the budget.
  std::vector<MoveUse> moves;  // When all play their best.
  // Of sampled advice, where everyone follows his tactic after the move.
  std::int64_t fights = 0;  // The fewest that a move got.
  double margin = 0;
  Text why_sampled;
  std::size_t moves_left_out = 0;
  bool is_provisional = false;  // The effort's whole budget might give a better answer.
};

// The machine stands at a choice.
Advice advise(const Machine& position, const Effort& effort);
// Exact where that can be had, and else by sampled play after each legal move. These are in
// sampled_advice.cpp.
Advice advise_or_simulate(const Machine& position, const Effort& effort);
// The same within a second or two.
Advice advise_quickly(const Machine& position, const Effort& effort);

}  // namespace sekundant
