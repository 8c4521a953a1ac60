// A fight's columns in the residual's memory. One that the fight never writes is a table of constants.
//
// Invariant: all the cells of a column are stored over one denominator, which starts at 1. The first
// `health -= 1/2` throws DenominatorTooSmall, and in the next residual a health of 10 is the word 20.
#pragma once

#include <exception>
#include <vector>

#include "engine/odds/sample/context.h"
#include "engine/odds/sample/plan.h"

namespace sekundant::odds {

// A value does not fit over its column's denominator. The residual must be written anew, with this one.
struct DenominatorTooSmall : std::exception {
  DenominatorTooSmall(int which, std::int32_t needed) : column(which), denominator(needed) {}
  int column;
  std::int32_t denominator;
};

class Columns {
 public:
  // It lays out the written columns at once, so that they come first. `denominators` is by column.
  Columns(const Plan& plan, std::vector<std::int32_t> denominators, Residual& residual, StepWriter& writer,
          Registers& registers);

  // These throw a Problem at a known row that the column does not have.
  Operand at(int column, Number row) const;
  void load(const Instruction& instruction);
  void store(const Instruction& instruction);

  // For one of reported_cells() that is no register.
  Operand in_cell(int cell) const;

 private:
  Word lay_out(int column);

  const Plan& plan_;
  Residual& residual_;
  StepWriter& writer_;
  Registers& registers_;
  std::vector<std::int32_t> denominators_;
  std::vector<Word> starts_;  // -1 until it is laid out.
};

}  // namespace sekundant::odds
