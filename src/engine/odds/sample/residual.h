// What is left of a program once one fight's sheets are known: steps on 64-bit words, with no fractions, no
// protocol and no look-ups that could be done ahead. The specialiser writes it, and the interpreter and the
// machine code run it. Whatever it cannot do, such as an overflow or a fault of the rules, leads to `fail`.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <vector>

#include "engine/program/machine.h"

namespace sekundant::odds {

// An index in Residual::memory.
using Word = std::int32_t;
enum FixedWord : std::uint8_t { fuel_word, dice_word, ticks_word, checkpoints_word, fixed_words };

// Each value has room for two words, since it may have to be a fraction.
inline constexpr int cell_words = 2;
// In place of a denominator that is known ahead: the value's second word holds it.
inline constexpr std::int32_t any_denominator = 0;

// How a value can be had at some place in the residual.
struct Operand {
  enum class Form : std::uint8_t { known, stored, test };
  Form form = Form::known;
  // A test is `word < other` or `word == other`, or the opposite. It is put off, so that a branch can do it.
  bool is_equality = false;
  bool is_negated = false;
  Word word = 0;
  Word other = 0;
  std::int32_t denominator = 1;  // A stored value is its word over this.
  Number constant;

  static Operand known(Number value) { return {.constant = value}; }
  static Operand stored(Word word, std::int32_t denominator = 1) {
    return {.form = Form::stored, .word = word, .denominator = denominator};
  }
  bool is_known() const { return form == Form::known; }
  bool is_test() const { return form == Form::test; }
  // Of one that is no test.
  Number in(const std::int64_t* memory) const {
    if (is_known()) return constant;
    if (denominator == 1) return memory[word];
    return Number::fraction(memory[word], denominator == any_denominator ? memory[word + 1] : denominator);
  }
  friend bool operator==(const Operand&, const Operand&) = default;
};

// The number of a step; or, if negative, the complement of the number of a stub, which is yet to be written.
using Target = std::int32_t;
inline constexpr Target failing_step = 0;

struct Step {
  enum class Kind : std::uint8_t {
    // to = left OP right
    copy,
    add,
    subtract,
    multiply,
    floor_divide,  // By a positive constant.
    minimum,
    maximum,
    less,
    at_least,
    equal,
    unequal,
    die,    // to = a die of `left` sides
    load,   // to = row `left` of the `detail` cells from `right` on
    store,  // row `left` of the `detail` cells from `to` on = right
    call,   // Residual::calls[detail]
    count,  // Adds 1 to `to`, or cuts the fight off if it has reached `detail`

    jump,      // Takes `detail` from the fuel, and goes to targets[0]. No other step goes back.
    if_less,   // To targets[1] if left < right, or else to targets[0]
    if_equal,  // Likewise
    select,    // To where the jump number `left` goes, of the `detail` that follow
    finish,    // With Residual::endings[detail]
    fail,
  };
  Kind kind = Kind::fail;
  Word to = 0;
  Word left = 0;
  Word right = 0;
  std::int32_t detail = 0;
  std::array<Target, 2> targets{};
};

// An instruction that is done on Numbers, as the plain machine does it.
struct Call {
  const Machine* machine = nullptr;
  Instruction instruction;
  std::vector<Operand> operands;  // As for_each_operand() lists them.
  Word to = 0;                    // It gets both the numerator and the denominator.
  std::vector<Number> values;     // Room for the operands' values.
};
// False if it cannot be done.
bool perform(Call* call, std::int64_t* memory) noexcept;

struct Residual {
  std::vector<Step> steps{Step{}};
  Target start = failing_step;
  std::deque<Call> calls;                     // Machine code holds their addresses.
  std::vector<std::vector<Operand>> endings;  // Each is by reported_cells().
  std::vector<std::int64_t> memory = std::vector<std::int64_t>(fixed_words);
  std::vector<bool> is_constant = std::vector<bool>(fixed_words);  // By word.
};

// Runs from a step until a stub, a `finish`, a `fail`, a `count` that cuts the fight off, or the end of a
// jump that has used up the fuel. Returns that stub or step.
Target interpret(Residual& residual, Target from);

}  // namespace sekundant::odds
