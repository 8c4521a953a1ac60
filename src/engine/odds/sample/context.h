// What the specialiser knows of the registers at one place in the program.
//
// Invariant: a register that is a copy, a load or a test refers to the cell that has the value, and costs no
// step. Before a cell is written, every live register that refers to it moves to a cell of its own, its home.
// So nothing refers to the home of a register that refers to another cell, and moving never has to swap.
//
//   before = target.health     no step: `before` refers to the cell of his health
//   target.health -= 3         if `before` is still live, it is first copied to its home
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "engine/odds/graph/analysis.h"
#include "engine/odds/sample/step_writer.h"

namespace sekundant::odds {

struct Context {
  struct Entry {
    Register cell = no_register;
    Operand value;
    friend bool operator==(const Entry&, const Entry&) = default;
  };
  Address address = 0;
  std::vector<Entry> entries;  // By cell. A register that has none is as it was when the fight began.

  struct Hash {
    std::size_t operator()(const Context& context) const;
  };
  friend bool operator==(const Context&, const Context&) = default;
};

std::uint64_t hash_of(const Operand& operand);

// The context in hand. Its address is that of the instruction being done.
class Registers {
 public:
  Registers(const Machine& machine, const Analysis& analysis, StepWriter& writer)
      : machine_(machine), analysis_(analysis), writer_(writer) {}

  Operand get(Register cell) const;
  // The same, but a test is carried out first.
  Operand number(Register cell);
  // Gives the instruction's result a value that needs no step.
  void assign(Register cell, const Operand& value);
  // Frees the home of the instruction's result, for steps to write. Then call set().
  Word claim(Register cell);
  void set(Register cell, const Operand& value);
  // Frees so many cells of a column, for the instruction to write.
  void release(Word first, int cells) { evict(first, cells, context.address + 1, no_register); }

  // Before the instruction: stores the register in its home, over that denominator, and returns the home.
  Word send_home(Register cell, std::int32_t denominator);
  // On a path where the word is known to have this value.
  void learn(Word word, std::int64_t value);
  void drop_dead();

  Context context;

 private:
  Word home_of(Register cell);
  void evict(Word first, int cells, Address live_at, Register owner);

  const Machine& machine_;
  const Analysis& analysis_;
  StepWriter& writer_;
  std::unordered_map<Register, Word> homes_;
};

}  // namespace sekundant::odds
