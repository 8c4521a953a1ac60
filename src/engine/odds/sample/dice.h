// The dice of sampled fights. Every way of running a fight draws them alike, so all come to the same end.
#pragma once

#include <cstdint>
#include <span>

#include "engine/dice/source.h"
#include "engine/odds/interner.h"
#include "engine/program/machine.h"

namespace sekundant::odds {

// The generator is wyrand: a counter and one multiplication, so each fight can have a stream of its own.
class CounterDice final : public DiceSource {
 public:
  static constexpr std::uint64_t stride = 0xa0761d6478bd642f;
  static constexpr std::uint64_t mask = 0xe7037ed1a0b428db;

  explicit CounterDice(std::uint64_t start) : counter(start) {}

  std::uint64_t next() {
    counter += stride;
    return folded_product(counter, counter ^ mask);
  }
  // Uneven by under 2 ^ -34 on the largest die, which no number of fights can show.
  std::int64_t roll(std::int64_t sides) override {
    ++rolled;
    return 1 + static_cast<std::int64_t>(__uint128_t{next()} * static_cast<std::uint64_t>(sides) >> 64);
  }

  std::uint64_t counter;
  std::int64_t rolled = 0;
};

// What a rolling instruction comes to. The operands are its left, its right, and then those of its style.
Number total_of_roll(const Machine& machine, const Instruction& instruction, std::span<const Number> operands,
                     DiceSource& dice);

// Visits the registers that hold those operands. One that the instruction does not have is no_register.
void for_each_operand(const Program& program, const Instruction& instruction, auto visit) {
  visit(instruction.left);
  visit(instruction.right);
  if (info_of(instruction.op).detail != OpInfo::Detail::style) return;
  for (const Register operand : program.styles[instruction.detail].operands) visit(operand);
}

}  // namespace sekundant::odds
