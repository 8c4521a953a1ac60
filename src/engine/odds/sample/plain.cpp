// A sampled fight on the plain machine: slow, but it takes any rules, and names their faults.
#include "base/text/message.h"
#include "engine/odds/sample/dice.h"
#include "engine/odds/sample/runner.h"

namespace sekundant::odds {
namespace {

// An instruction here costs as much as this many steps of a residual.
constexpr std::int64_t instruction_work = 6;
constexpr std::int64_t work_between_watches = 1'000'000;

Number roll_here(const Machine& machine, const Instruction& instruction, DiceSource& dice) try {
  std::vector<Number> operands;
  for_each_operand(machine.program(), instruction, [&](Register cell) {
    operands.push_back(cell == no_register ? Number() : machine[cell]);
  });
  return total_of_roll(machine, instruction, operands, dice);
} catch (const Problem& problem) {
  throw machine.fault(problem.text);
}

// False if it was cut off.
bool fight_out(const Plan& plan, Machine& machine, CounterDice dice, int most_ticks, const Watch& watch,
               FightResult& result) {
  CounterDice idle_dice(~dice.counter);
  std::int64_t checkpoints = 0;
  std::int64_t instructions = 0;
  std::int64_t next_watch = work_between_watches;
  for (std::int64_t fuel = most_steps;;) {
    instructions += fuel;
    const Instruction& instruction = machine.run(fuel);
    instructions -= fuel;
    result.work = instruction_work * (instructions + dice.rolled + idle_dice.rolled);
    if (result.work > next_watch) {
      next_watch = result.work + work_between_watches;
      watch(result.work);
    }
    switch (instruction.op) {
      case Op::roll:
      case Op::roll_group:
      case Op::roll_written:
        machine[instruction.result] =
            roll_here(machine, instruction, plan.matters(machine.address()) ? dice : idle_dice);
        break;
      case Op::choose: machine.go_to(machine.program().choices[instruction.detail].tactic); continue;
      case Op::tick:
        if (result.ticks == most_ticks) return false;
        ++result.ticks;
        break;
      case Op::checkpoint:
        if (++checkpoints > most_checkpoints) return false;
        fuel = most_steps;
        break;
      case Op::refuse: throw machine.fault(message("odds.tactic_refused"));
      case Op::finish:
      case Op::halt: return true;
      case Op::accept: break;
      default:
        if (!info_of(instruction.op).has(OpInfo::only_tells)) throw_unhandled(instruction.op);
    }
    machine.step_over();
  }
}

}  // namespace

void run_on_machine(const Plan& plan, std::uint64_t dice, int most_ticks, const Watch& watch,
                    FightResult& result) {
  Machine machine = plan.machine;
  result.ticks = 0;
  result.is_over = fight_out(plan, machine, CounterDice(dice), most_ticks, watch, result);
  for (std::size_t i = 0; i < plan.reported.size(); ++i)
    result.readings[i].constant = machine.cells()[plan.reported[i]];
}

}  // namespace sekundant::odds
