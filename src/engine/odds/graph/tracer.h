// Symbolic execution: runs the program with the fight's state left unknown, as far as that can go.
//
// Invariant: each cell holds a constant plus a linear form over the state's slots, which is the cell's true
// value in every state that meets the facts (or else it holds dice that nothing has needed yet). Where the
// next instruction would break that, the tracer stops before it, and says what must be found out. With health
// in the slot h, and no facts:
//
//   roll      r1 <- 1, 6        r1 is a d6, not rolled yet
//   subtract  r2 <- health, r1  Stop::roll. The merger resumes it for each face; for a 4, r2 is h − 4
//   copy      health <- r2      health is h − 4, which flush() turns into the update h += −4
//   at_most   r3 <- r2, 0       Stop::question: is h ≤ 4?
//
// The graph makes a test node of each question, and enters the tracer again with the answer as a fact. Every
// write goes into an undo log, so going back to try another face costs only what the last one changed.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/dice/node.h"
#include "engine/odds/effort.h"
#include "engine/odds/graph/analysis.h"
#include "engine/odds/graph/linear_forms.h"

namespace sekundant::odds {

// A place in the program, and the live cells that differ from some earlier moment.
struct Frame {
  struct Change {
    int cell = 0;
    SymbolicValue value;
    friend bool operator==(const Change&, const Change&) = default;
  };
  Address address = 0;
  int ticks = 0;
  std::vector<Change> changes;  // By cell.

  std::uint64_t hash() const;
  friend bool operator==(const Frame&, const Frame&) = default;
};

// state[slot] = amount, or += amount.
struct Update {
  Slot slot = 0;
  bool adds = false;
  std::int64_t amount = 0;
};

// The operands of a roll instruction. Or those of a sum, a difference, a minimum or a maximum of two rolls
// that nothing else reads, as their numbers in Tracer::dice(): such rolls are weighed as one.
struct PendingRoll {
  Address address = 0;
  Number left;
  Number right;
  std::vector<Number> of_style;
  bool has_rolls_as_members = false;  // Of a group, likewise: `of_style` has their numbers.

  std::uint64_t hash() const;
  friend bool operator==(const PendingRoll&, const PendingRoll&) = default;
};

// How two rolls are weighed as one, if they can be.
std::optional<DiceNode::Kind> dice_operation_of(Op op);

class Tracer {
 public:
  enum class Stop : std::uint8_t {
    question,
    roll,      // Dice are needed. They wait till then, so that what comes between is not done for each face.
    branched,  // Dice have just decided a jump, so their outcomes may now merge.
    boundary,  // A checkpoint, the finish, or an open choice and its verdicts.
  };

  Tracer(const Machine& machine, Choices choices, WorkMeter meter);

  // The state when the machine was handed over, and the cell that each slot stands for.
  const std::vector<std::int64_t>& first_state() const { return first_state_; }
  const std::vector<int>& slot_cells() const { return slot_cells_; }
  Slot slot_of(int cell) const { return slots_[cell]; }
  Address first_address() const { return first_address_; }
  bool can_reach(Address address) const { return analysis_.landing(address) >= 0; }
  LinearForms& forms() { return forms_; }
  // Standing at the tracer's own address, to point at faults.
  Machine& machine();

  // Starts afresh from a context, which is a frame as flush() leaves it.
  void enter(const Frame& context, const Facts& facts);
  // Goes back to the context, and on to a frame saved since.
  void resume(const Frame& frame);
  void save(Frame& frame);
  // Moves what has become of the state into `updates`, and leaves the rest as a context.
  void flush(Frame& context, std::vector<Update>& updates);

  Stop run();
  void go_to(Address address);
  void step_over() { go_to(address_ + 1); }
  // For a value that is known.
  void assign(Register cell, const SymbolicValue& value) { write(cell, value); }

  const Instruction& instruction() const { return code_[address_]; }
  const Bounds& question() const { return question_; }
  const PendingRoll& dice(int number) const { return dice_[number]; }
  // After Stop::roll: the number of the dice, and the register that waits for them.
  int dice_needed() const { return cells_[rolling_].constant.index(); }
  Register rolling() const { return rolling_; }
  bool has_moved() const { return moved_; }
  int ticks() const { return ticks_; }
  SymbolicValue read(int cell) {
    return cells_[cell].depends_on_state() ? forms_.resolve(cells_[cell], facts_) : cells_[cell];
  }

 private:
  // Each of these does its instruction, or leaves a question and returns false.
  bool calculate_symbolically(const Instruction& instruction);
  bool put(int cell, const SymbolicValue& value);
  bool can_hold(int cell, const SymbolicValue& value);
  bool knows(const SymbolicValue& value);

  bool is_unrolled(Register cell);
  bool passes_dice_on(const Instruction& instruction);
  Stop arrive_at_boundary();

  std::optional<Stop> step(const Instruction& instruction);
  std::optional<Stop> branch(const Instruction& instruction);
  std::optional<Stop> put_dice(const Instruction& instruction);

  void write(int cell, const SymbolicValue& value) {
    Frame::Change& entry = undo_.emplace_back();
    entry.cell = cell;
    entry.value = cells_[cell];
    cells_[cell] = value;
  }
  void rewind(std::size_t mark);
  void collect(std::size_t mark, std::vector<Frame::Change>& changes);

  Machine machine_;
  const std::vector<Instruction>& code_;
  Address first_address_;
  Choices choices_;
  Analysis analysis_;
  std::vector<int> slot_cells_;
  std::vector<Slot> slots_;  // By cell; -1 for one that is not state.
  std::vector<std::int64_t> first_state_;
  LinearForms forms_;

  std::vector<SymbolicValue> first_cells_;
  std::vector<SymbolicValue> cells_;
  std::vector<Frame::Change> undo_;
  std::size_t context_mark_ = 0;
  std::vector<std::uint64_t> seen_;  // By cell: the last collection that met it.
  std::uint64_t collections_ = 0;
  Facts facts_;
  Bounds question_;
  Interner<PendingRoll> dice_;
  Register rolling_ = no_register;
  Address address_ = 0;
  int ticks_ = 0;
  bool moved_ = false;
  std::int64_t steps_ = 0;
  std::int64_t metered_steps_ = 0;
  WorkMeter meter_;
};

}  // namespace sekundant::odds
