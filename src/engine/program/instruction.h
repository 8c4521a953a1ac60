// The instructions that a rule file compiles to. Every call is inlined, so there is no stack: a fight's whole
// state is its address, its registers and its columns. Every value is a Number.
#pragma once

#include <cstdint>

#include "base/numbers/number.h"

namespace sekundant {

using Register = std::int32_t;
using Address = std::int32_t;
inline constexpr Register no_register = -1;

enum class Op : std::uint8_t {
  // Arithmetic: result = left OP right, or OP left. See calculate().
  copy,
  add,
  subtract,
  multiply,
  divide,
  minimum,
  maximum,
  floor,
  ceil,
  round,
  absolute,
  less,
  at_most,
  equal,
  unequal,
  year_of,
  months_between,

  load,         // result = column `detail` at row left
  store,        // column `detail` at row left = right
  jump,         // to `detail`
  jump_unless,  // to `detail` if left is 0

  // The machine stops at each of the rest, and whoever drives it decides what happens.
  roll,          // result = left dice of right sides, in the style Program::styles[detail]
  roll_written,  // result = the dice expression Machine::expression(left)
  choose,        // Program::choices[detail]; goes on at its tactic or at an option, never at the next address
  accept,        // Program::moves[detail] has proved legal. Nothing is rolled between an option and here
  refuse,        // The move or the sheet is not allowed, for the reason Program::notes[detail]
  note,          // Program::notes[detail] goes into the protocol. It has no effect on the fight
  checkpoint,    // The head of a loop that may go on for ever. Every other loop is bounded by a count
  tick,          // A round or a move begins: the unit of a fight's length
  finish,        // The outcome is settled, and odds stop here. The winner is in winner_register
  halt,          // After `finish` and what follows a fight, the program ends
};

struct Instruction {
  Op op = Op::halt;
  // Operands that an operation does not have are no_register.
  Register result = no_register;
  Register left = no_register;
  Register right = no_register;
  std::int32_t detail = 0;
};

constexpr bool is_arithmetic(Op op) { return op < Op::load; }

// The meaning of each arithmetic operation. Throws ArithmeticError.
Number calculate(Op op, Number left, Number right);

}  // namespace sekundant
