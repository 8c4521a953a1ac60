#include "engine/odds/sample/plan.h"

#include "engine/odds/effort.h"

namespace sekundant::odds {

Plan::Plan(const Machine& position)
    : machine(after_preparation(position)), reported(reported_cells(machine)) {
  try {
    analysis.emplace(machine, Choices::by_tactic);
  } catch (const TooLarge&) {
    return;
  }
  const Program& program = machine.program();
  is_written.resize(program.columns.size());
  ways_in.resize(program.code.size());
  ++ways_in[analysis->landing(machine.address())];
  for (Address address = 0; address < std::ssize(program.code); ++address) {
    const Instruction& instruction = program.code[address];
    if (!matters(address) || info_of(instruction.op).has(OpInfo::ends_odds)) continue;
    if (instruction.op == Op::store) is_written[instruction.detail] = true;
    for_each_successor(program, address, [&](Address next) { ++ways_in[analysis->landing(next)]; });
  }
}

}  // namespace sekundant::odds
