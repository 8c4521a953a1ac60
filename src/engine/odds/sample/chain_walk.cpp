#include "engine/odds/sample/chain_walk.h"

#include <algorithm>
#include <cmath>

#include "engine/odds/sample/dice.h"
#include "engine/referee/referee.h"

namespace sekundant::odds {
namespace {

// Lengths are summed in fixed point, since a sum of doubles would depend on its order.
constexpr double parts_of_tick = 1 << 30;
constexpr int steps_between_checks = 4;

}  // namespace

ChainWalk::ChainWalk(const Machine& machine, const Effort& effort)
    : graph_(machine, Choices::by_tactic, false, effort.on_work), chain_(explore(graph_, effort)) {
  for (std::uint32_t state = 0; state < chain_.transitions.size(); ++state) {
    const std::size_t first = columns_.size();
    add_columns(chain_.transitions.of(state));
    if (columns_.size() == first) columns_.push_back({.states = {state, state}});
    tables_.push_back({static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(columns_.size() - first),
                       std::llround(chain_.ticks[state] * parts_of_tick)});
  }
}

void ChainWalk::add_columns(std::span<const Transition> transitions) {
  const std::size_t first = columns_.size();
  std::vector<double> heights;
  std::vector<std::size_t> short_ones;
  std::vector<std::size_t> tall_ones;
  for (const auto& [to, weight] : transitions) {
    heights.push_back(chain_.weights[weight].value * static_cast<double>(transitions.size()));
    (heights.back() < 1 ? short_ones : tall_ones).push_back(heights.size() - 1);
    columns_.push_back({.states = {to, to}});
  }
  while (!short_ones.empty() && !tall_ones.empty()) {
    const std::size_t filled = short_ones.back();
    const std::size_t giver = tall_ones.back();
    short_ones.pop_back();
    columns_[first + filled] = {static_cast<std::uint64_t>(std::ldexp(heights[filled], 64)),
                                {transitions[filled].to, transitions[giver].to}};
    heights[giver] = std::max(0.0, heights[giver] - (1 - heights[filled]));
    if (heights[giver] >= 1) continue;
    tall_ones.pop_back();
    short_ones.push_back(giver);
  }
}

// The fights take one step each in turn, so that their cache misses overlap.
void ChainWalk::walk(std::span<const std::uint64_t> dice_by_fight, Counts& counts) const {
  struct Walker {
    std::uint64_t counter = 0;
    std::int64_t tick_parts = 0;
    std::uint32_t state = 0;
  };
  std::vector<Walker> walkers;
  walkers.reserve(dice_by_fight.size());
  for (const std::uint64_t dice : dice_by_fight) walkers.push_back({dice});
  counts.endings.resize(tables_.size());
  for (int steps = 1; !walkers.empty(); ++steps) {
    if (steps > longest_fight / 4) throw TooLarge({});
    for (Walker& walker : walkers) {
      const AliasTable& table = tables_[walker.state];
      CounterDice dice(walker.counter);
      const __uint128_t draw = __uint128_t{dice.next()} * table.columns;
      const Column& column = columns_[table.first_column + static_cast<std::uint64_t>(draw >> 64)];
      walker = {dice.counter, walker.tick_parts + table.tick_parts,
                column.states[static_cast<std::uint64_t>(draw) > column.share ? 1 : 0]};
    }
    if (steps % steps_between_checks != 0) continue;
    std::erase_if(walkers, [&](const Walker& walker) {
      if (!chain_.transitions.of(walker.state).empty()) return false;
      ++counts.endings[walker.state];
      counts.tick_parts += walker.tick_parts;
      return true;
    });
  }
}

double ChainWalk::add_up(std::span<const Counts> all, Tally<std::int64_t>& tally) {
  __int128_t tick_parts = 0;
  std::vector<std::int64_t> row(graph_.first_state().size() + 1);
  for (const Counts& counts : all) {
    tick_parts += counts.tick_parts;
    for (std::uint32_t state = 0; state < counts.endings.size(); ++state) {
      if (counts.endings[state] == 0) continue;
      const Node& ending = chain_.node_of(state, graph_, row);
      tally.add_ending(ending.readings, row, counts.endings[state]);
    }
  }
  return static_cast<double>(tick_parts) / parts_of_tick;
}

}  // namespace sekundant::odds
