// Writes the steps for arithmetic. A fraction is a whole word over a denominator that is known ahead, so
// round(3 × step / 4) is a multiplication, an addition and a shift. Where none can be known, it writes a
// call.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>

#include "engine/odds/sample/residual.h"

namespace sekundant::odds {

// A denominator over which both can be stored, or any_denominator if none is small enough.
std::int32_t common_denominator(std::int64_t first, std::int64_t second);
std::int64_t denominator_of(const Operand& operand);

// It throws ArithmeticError where a constant overflows.
class StepWriter {
 public:
  StepWriter(const Machine& machine, Residual& residual) : machine_(machine), residual_(residual) {}

  Word add_cells(int count);
  Word constant(std::int64_t value);
  // Returns the step's number.
  Target write(const Step& step);

  // The result, if it needs no step.
  std::optional<Operand> simplified(Op op, const Operand& left, const Operand& right);
  // The rest write steps that leave their result in the cell `to`. Only put() takes a test.
  Operand calculate(Op op, Operand left, Operand right, Word to);
  Operand roll(const Instruction& instruction, std::vector<Operand> operands, Word to);
  // `denominator` must be common with the value's own.
  Operand put(Operand value, std::int32_t denominator, Word to);

  // A word that holds the value over that denominator: its own if it has one, or else spare cell 0 or 1.
  Word word_for(const Operand& value, std::int32_t denominator, int spare);
  // The same for a value that is whole, whatever it is stored over.
  Word whole_word(const Operand& value, int spare);
  Word spare_cell(int spare);

 private:
  std::optional<Operand> comparison(Op op, Operand left, Operand right, bool may_write);
  Operand rounded(Op op, const Operand& value, Word to);
  Operand call(const Instruction& instruction, std::vector<Operand> operands, bool is_whole, Word to);

  const Machine& machine_;
  Residual& residual_;
  std::unordered_map<std::int64_t, Word> constants_;
  Word spares_ = -1;
};

}  // namespace sekundant::odds
