// A small fight is sampled as walks on its chain: one draw takes a fight from state to state, with no branch
// to mispredict. It pays only for a long run, since the chain must be explored first.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/odds/solve/chain.h"
#include "engine/odds/tally.h"

namespace sekundant::odds {

class ChainWalk {
 public:
  // Throws TooLarge over the effort's budget, and a Problem at any fault that the rules can reach.
  ChainWalk(const Machine& machine, const Effort& effort);

  // Sums that come out the same in any order.
  struct Counts {
    std::vector<std::int64_t> endings;  // By state.
    __int128_t tick_parts = 0;
  };
  // Throws TooLarge if a fight goes on so long that the referee might cut it off.
  void walk(std::span<const std::uint64_t> dice_by_fight, Counts& counts) const;
  // Adds all their endings to the tally, and returns their length in all.
  double add_up(std::span<const Counts> all, Tally<std::int64_t>& tally);

 private:
  // Walker's alias method: pick one of a state's columns evenly, then one of that column's two states.
  // If a has the chance 1/4 and b has 3/4, the first column is half a and half b, and the second is all b.
  struct Column {
    std::uint64_t share = UINT64_MAX;  // Of the first state, out of 2 ^ 64.
    std::array<std::uint32_t, 2> states{};
  };
  // A state's columns. An ending has one, which leads back to it.
  struct AliasTable {
    std::uint32_t first_column = 0;
    std::uint32_t columns = 0;
    std::int64_t tick_parts = 0;  // The mean, on the way to the next state.
  };
  void add_columns(std::span<const Transition> transitions);

  Graph graph_;
  Chain chain_;
  std::vector<AliasTable> tables_;
  std::vector<Column> columns_;
};

}  // namespace sekundant::odds
