#include "engine/odds/sample/dice.h"

#include "engine/dice/group.h"

namespace sekundant::odds {

Number total_of_roll(const Machine& machine, const Instruction& instruction, std::span<const Number> operands,
                     DiceSource& dice) {
  const DiceStyle& style = machine.program().styles[instruction.detail].dice;
  const std::span<const Number> of_style = operands.subspan(2);
  if (instruction.op == Op::roll_group) return total_among(of_style, style);
  if (instruction.op == Op::roll_written) return total_of(machine.expression(operands[0]), of_style, dice);
  return total_of(make_handful(operands[0], operands[1], style, of_style), dice);
}

}  // namespace sekundant::odds
