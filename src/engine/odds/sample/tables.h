// The graph laid out for sampling. Tests, rolls and updates all become one kind of step, which needs no
// branch, so several fights can run interleaved at the speed of the arithmetic. The tables are specialised
// on some slots: each of their values gets steps of its own, so their tests are done once for all fights.
#pragma once

#include <array>
#include <cstdint>
#include <exception>
#include <unordered_map>
#include <vector>

#include "engine/odds/sample/sampling.h"

namespace sekundant::odds {

// Walker's alias method: pick one of a roll's columns evenly, then one of the column's two outcomes.
struct AliasColumn {
  std::uint64_t share = -1;  // Of the first outcome, out of 2 ^ 64.
  std::array<std::int32_t, 2> outcomes{};
};

// A step does this, where `draw` is the outcome of `range` columns from `columns` on, or 0 if there are none:
//   state[target] = (state[target] & keep) + amount
//   sum = draw + state[first] × first_factor + state[second] × second_factor + bias
//   the next step is number `next` + clamp(sum, 0, span)
// The sum is also left in the spare slot, for tests with more than two terms.
struct Step {
  // A fight's clock counts ticks in its high half and checkpoints in its low one.
  static constexpr std::uint64_t tick = std::uint64_t{1} << 32;
  // Added to a clock, it stops the fight here: the step is an ending, or has not been made yet.
  static constexpr std::uint64_t halt = std::uint64_t{1} << 63;

  std::uint64_t elapsed = halt;
  std::uint32_t range = 0;
  std::uint32_t columns = 0;
  std::int32_t bias = 0;
  std::int32_t amount = 0;
  std::uint32_t next = 0;
  std::uint16_t target = 0;
  std::uint16_t first = 0;
  std::uint16_t second = 0;
  std::int16_t first_factor = 0;
  std::int16_t second_factor = 0;
  std::int16_t keep = -1;
  std::int32_t span = 0;
};

class TablesFull : public std::exception {};

// One thread's own. Step 0 begins a fight.
class Tables {
 public:
  Tables(SharedGraph& shared, const Program& program, Method method, std::int64_t fights,
         std::size_t most_bytes);

  const Step* steps() const { return steps_.data(); }
  const AliasColumn* columns() const { return columns_.data(); }
  // With the spare slot at its end.
  const std::vector<std::int64_t>& first_state() const { return first_state_; }

  // Null unless the fight ends at this step.
  const Node* ending_at(std::uint32_t step) const {
    return origins_[step].kind == Origin::Kind::ending ? origins_[step].node : nullptr;
  }
  // Writes the slots that the tables are specialised on.
  void complete(std::uint32_t step, State state) const;
  // Makes a step that a fight in this state has come to. It may move all the steps and columns.
  void make(std::uint32_t step, State state);

 private:
  // What a step stands for.
  struct Origin {
    enum class Kind : std::uint8_t { edge, answer, further_answers, ending };
    Kind kind = Kind::edge;
    int known = 0;  // The values of the specialised slots.
    Node* node = nullptr;
    Edge* edge = nullptr;
    std::int64_t answer = 0;
  };

  int known_in(std::span<const std::int64_t> state);
  std::uint32_t add_steps(std::size_t count, const Origin& origin);
  Step step_to(std::uint32_t next) const;
  Step entrance(Node& node, int known);
  Step add_test(Node& test, int known);
  Step add_chance(Node& chance, int known);
  std::uint32_t columns_of(const Node& chance);

  SharedGraph& shared_;
  std::size_t most_steps_;
  std::vector<std::int64_t> first_state_;
  std::vector<Slot> specialised_slots_;
  std::vector<char> is_specialised_;
  std::vector<Step> steps_;
  std::vector<Origin> origins_;
  Interner<IntegerTuple> known_;
  std::unordered_map<std::uint64_t, Step> entrances_;  // By node and known values.
  std::vector<AliasColumn> columns_{1};
  std::unordered_map<int, std::uint32_t> first_columns_;  // By node.

  std::vector<std::int64_t> example_state_;
  IntegerTuple scratch_;
};

}  // namespace sekundant::odds
