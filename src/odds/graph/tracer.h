// Runs the program with its state left unknown, as far as it can go without finding anything out.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "odds/graph/analysis.h"
#include "odds/graph/forms.h"

namespace sekundant::odds {

// A place in the program, and the live cells that differ from some earlier moment.
struct Frame {
  struct Change {
    int cell = 0;
    Symbol value;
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

class Tracer {
 public:
  enum class Stop : std::uint8_t {
    question,
    roll,
    branched,  // Dice have just decided a jump, so their outcomes may now merge.
    station,   // A checkpoint, the finish, or an open choice and its verdicts.
  };

  Tracer(const Machine& machine, Choices choices);

  // The state when the machine was handed over, and the cell that each slot stands for.
  const std::vector<std::int64_t>& first_state() const { return first_state_; }
  const std::vector<int>& slot_cells() const { return slot_cells_; }
  Slot slot_of(int cell) const { return slots_[cell]; }
  Address first_address() const { return first_address_; }
  Forms& forms() { return forms_; }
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
  void assign(Register cell, const Symbol& value) { write(cell, value); }

  const Instruction& instruction() const { return code_[address_]; }
  const Bounds& question() const { return question_; }
  bool stands_at_known_roll();
  bool has_moved() const { return moved_; }
  int ticks() const { return ticks_; }
  Symbol read(int cell) {
    return cells_[cell].is_known() ? cells_[cell] : forms_.resolve(cells_[cell], facts_);
  }

 private:
  // Each of these does its instruction, or leaves a question and returns false.
  bool calculate_symbolically(const Instruction& instruction);
  bool put(int cell, const Symbol& value);
  bool can_hold(int cell, const Symbol& value);
  bool knows(const Symbol& value);
  bool knows_all_but_state();

  std::optional<Stop> step(const Instruction& instruction);
  std::optional<Stop> branch(const Instruction& instruction);
  int cell_at(int column, Number row);
  void write(int cell, const Symbol& value) {
    undo_.push_back({cell, cells_[cell]});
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
  Forms forms_;

  std::vector<Symbol> first_cells_;
  std::vector<Symbol> cells_;
  std::vector<Frame::Change> undo_;
  std::size_t context_mark_ = 0;
  std::vector<std::uint64_t> seen_;  // By cell: the last collection that met it.
  std::uint64_t collections_ = 0;
  Facts facts_;
  Bounds question_;
  Address address_ = 0;
  int ticks_ = 0;
  bool moved_ = false;
  std::int64_t steps_ = 0;
};

}  // namespace sekundant::odds
