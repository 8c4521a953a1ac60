// Runs a residual on any processor.
#include <algorithm>

#include "engine/odds/sample/dice.h"
#include "engine/odds/sample/residual.h"

namespace sekundant::odds {
namespace {

// What a call costs in steps, and each of its dice.
constexpr std::int64_t call_work = 50;
constexpr std::int64_t die_work = 3;

bool is_row(std::int64_t row, const Step& step) { return row >= 0 && row < step.detail; }

}  // namespace

bool perform(Call* call, std::int64_t* memory) noexcept try {
  std::vector<Number>& values = call->values;
  std::ranges::transform(call->operands, values.begin(), [&](const Operand& one) { return one.in(memory); });
  CounterDice dice(memory[dice_word]);
  const Number result = info_of(call->instruction.op).has(OpInfo::rolls)
                            ? total_of_roll(*call->machine, call->instruction, values, dice)
                            : calculate(call->instruction.op, values[0], values[1]);
  memory[dice_word] = static_cast<std::int64_t>(dice.counter);
  memory[fuel_word] -= call_work + die_work * dice.rolled;
  memory[call->to] = result.numerator();
  memory[call->to + 1] = result.denominator();
  return true;
} catch (const std::exception&) {
  return false;
}

Target interpret(Residual& residual, Target from) {
  using enum Step::Kind;
  const Step* const steps = residual.steps.data();
  std::int64_t* const memory = residual.memory.data();
  Target at = from;
  while (at >= 0) {
    const Step& step = steps[at];
    const std::int64_t left = memory[step.left];
    const std::int64_t right = memory[step.right];
    std::int64_t& to = memory[step.to];
    bool fails = false;
    switch (step.kind) {
      case copy: to = left; break;
      case add: fails = __builtin_add_overflow(left, right, &to); break;
      case subtract: fails = __builtin_sub_overflow(left, right, &to); break;
      case multiply: fails = __builtin_mul_overflow(left, right, &to); break;
      case floor_divide: to = left / right - (left % right < 0 ? 1 : 0); break;
      case minimum: to = std::min(left, right); break;
      case maximum: to = std::max(left, right); break;
      case less: to = left < right ? 1 : 0; break;
      case at_least: to = left >= right ? 1 : 0; break;
      case equal: to = left == right ? 1 : 0; break;
      case unequal: to = left != right ? 1 : 0; break;
      case die: {
        fails = left < 1 || left > most_sides;
        CounterDice dice(memory[dice_word]);
        if (!fails) to = dice.roll(left);
        memory[dice_word] = static_cast<std::int64_t>(dice.counter);
        break;
      }
      case load:
        if (!is_row(left, step)) return failing_step;
        to = memory[step.right + cell_words * left];
        break;
      case store:
        if (!is_row(left, step)) return failing_step;
        memory[step.to + cell_words * left] = right;
        break;
      case call: fails = !perform(&residual.calls[step.detail], memory); break;
      case count:
        if (to >= step.detail) return at;
        ++to;
        break;
      case jump:
        at = step.targets[0];
        memory[fuel_word] -= step.detail;
        if (memory[fuel_word] < 0) return at;
        continue;
      case if_less: at = step.targets[left < right ? 1 : 0]; continue;
      case if_equal: at = step.targets[left == right ? 1 : 0]; continue;
      case select: at = is_row(left, step) ? steps[at + 1 + left].targets[0] : failing_step; continue;
      case finish:
      case fail: return at;
    }
    if (fails) return failing_step;
    ++at;
  }
  return at;
}

}  // namespace sekundant::odds
