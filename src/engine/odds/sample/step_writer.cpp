#include "engine/odds/sample/step_writer.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace sekundant::odds {
namespace {

// It leaves 47 bits for the whole part.
constexpr std::int64_t largest_denominator = 1 << 16;
// More dice than this are rolled by a call, in a loop.
constexpr std::int64_t most_dice_in_steps = 12;

std::int32_t if_small(std::int64_t denominator) {
  return denominator <= largest_denominator ? static_cast<std::int32_t>(denominator) : any_denominator;
}

bool rounds(Op op) { return op == Op::floor || op == Op::ceil || op == Op::round; }
bool is_number(const Operand& operand, Number value) {
  return operand.is_known() && operand.constant == value;
}
bool is_whole(const Operand& operand) { return denominator_of(operand) == 1; }

// What the word of a stored value is to be multiplied by, if the other operand is a constant factor.
std::optional<Number> factor_on_word(Op op, const Operand& value, const Operand& by) {
  if (value.form != Operand::Form::stored || value.denominator == any_denominator || !by.is_known())
    return {};
  if (op == Op::multiply) return by.constant / value.denominator;
  if (op == Op::divide) return Number(1) / by.constant / value.denominator;
  return {};
}

Step::Kind step_for(Op op) {
  switch (op) {
    case Op::add: return Step::Kind::add;
    case Op::subtract: return Step::Kind::subtract;
    case Op::minimum: return Step::Kind::minimum;
    case Op::maximum: return Step::Kind::maximum;
    default: return Step::Kind::call;
  }
}

}  // namespace

std::int32_t common_denominator(std::int64_t first, std::int64_t second) {
  return if_small(std::lcm<std::int64_t>(if_small(first), if_small(second)));
}

std::int64_t denominator_of(const Operand& operand) {
  return operand.is_known() ? operand.constant.denominator() : operand.denominator;
}

Word StepWriter::add_cells(int count) {
  const auto first = static_cast<Word>(residual_.memory.size());
  residual_.memory.resize(first + cell_words * count);
  residual_.is_constant.resize(residual_.memory.size());
  return first;
}

Word StepWriter::constant(std::int64_t value) {
  const auto [place, is_new] = constants_.try_emplace(value, static_cast<Word>(residual_.memory.size()));
  if (is_new) {
    residual_.memory.push_back(value);
    residual_.is_constant.push_back(true);
  }
  return place->second;
}

Word StepWriter::spare_cell(int spare) {
  if (spares_ < 0) spares_ = add_cells(2);
  return spares_ + cell_words * spare;
}

Target StepWriter::write(const Step& step) {
  residual_.steps.push_back(step);
  return static_cast<Target>(residual_.steps.size()) - 1;
}

std::optional<Operand> StepWriter::simplified(Op op, const Operand& left, const Operand& right) {
  if (left.is_known() && right.is_known())
    return Operand::known(sekundant::calculate(op, left.constant, right.constant));
  if (op == Op::copy || (rounds(op) && is_whole(left))) return left;
  if ((op == Op::add || op == Op::subtract) && is_number(right, 0)) return left;
  if (op == Op::add && is_number(left, 0)) return right;
  if (info_of(op).has(OpInfo::gives_yes_no)) return comparison(op, left, right, false);
  if (op == Op::multiply && left.is_known()) return simplified(op, right, left);
  if (op == Op::multiply && is_number(right, 0)) return right;
  const std::optional<Number> factor = factor_on_word(op, left, right);
  if (!factor || factor->numerator() != 1 || if_small(factor->denominator()) == any_denominator) return {};
  return Operand::stored(left.word, if_small(factor->denominator()));
}

std::optional<Operand> StepWriter::comparison(Op op, Operand left, Operand right, bool may_write) {
  const bool is_equality = op == Op::equal || op == Op::unequal;
  const bool is_negated = op == Op::unequal || op == Op::at_most;
  if (op == Op::at_most || (is_equality && left.is_known())) std::swap(left, right);
  if (is_equality && left.is_test() && is_number(right, 0)) {
    left.is_negated ^= !is_negated;
    return left;
  }
  if (left.is_test() || right.is_test()) return {};
  // A bound between two values that the word can have is as good as one of them.
  if (!is_equality && right.is_known() && left.denominator != any_denominator)
    right.constant = (right.constant * left.denominator).ceil() / left.denominator;
  if (!is_equality && left.is_known() && right.denominator != any_denominator)
    left.constant = (left.constant * right.denominator).floor() / right.denominator;
  const std::int32_t denominator = common_denominator(denominator_of(left), denominator_of(right));
  const auto is_ready = [&](const Operand& one) { return one.is_known() || one.denominator == denominator; };
  if (denominator == any_denominator || (!may_write && !(is_ready(left) && is_ready(right)))) return {};
  return Operand{Operand::Form::test, is_equality, is_negated, word_for(left, denominator, 0),
                 word_for(right, denominator, 1)};
}

Operand StepWriter::calculate(Op op, Operand left, Operand right, Word to) {
  const bool compares = info_of(op).has(OpInfo::gives_yes_no);
  if (op == Op::multiply && left.is_known()) std::swap(left, right);
  const std::int32_t common = common_denominator(denominator_of(left), denominator_of(right));
  if (compares) {
    if (const std::optional<Operand> test = comparison(op, left, right, true)) return put(*test, 1, to);
  } else if (const std::optional<Number> factor = factor_on_word(op, left, right)) {
    if (const std::int32_t denominator = if_small(factor->denominator()); denominator != any_denominator) {
      write({Step::Kind::multiply, to, left.word, constant(factor->numerator())});
      return Operand::stored(to, denominator);
    }
  } else if (common != any_denominator) {
    if (rounds(op)) return rounded(op, left, to);
    if (op == Op::absolute) {
      write({Step::Kind::subtract, spare_cell(0), constant(0), left.word});
      write({Step::Kind::maximum, to, spare_cell(0), left.word});
      return Operand::stored(to, common);
    }
    if (step_for(op) != Step::Kind::call) {
      write({step_for(op), to, word_for(left, common, 0), word_for(right, common, 1)});
      return Operand::stored(to, common);
    }
    const std::int32_t product = if_small(denominator_of(left) * denominator_of(right));
    if (op == Op::multiply && product != any_denominator) {
      write({Step::Kind::multiply, to, left.word, right.word});
      return Operand::stored(to, product);
    }
  }
  return call({op}, {left, right}, compares || rounds(op), to);
}

Operand StepWriter::rounded(Op op, const Operand& value, Word to) {
  Word word = value.word;
  if (op != Op::floor) {
    const std::int64_t bias = op == Op::ceil ? value.denominator - 1 : value.denominator / 2;
    write({Step::Kind::add, to, std::exchange(word, to), constant(bias)});
  }
  write({Step::Kind::floor_divide, to, word, constant(value.denominator)});
  return Operand::stored(to);
}

Operand StepWriter::roll(const Instruction& instruction, std::vector<Operand> operands, Word to) {
  const DiceStyle& style = machine_.program().styles[instruction.detail].dice;
  const Operand count = operands[0];
  const Operand sides = operands[1];
  if (instruction.op == Op::roll && !style.fudge && style.modifiers.empty() && is_whole(sides) &&
      count.is_known() && is_whole(count) && count.constant >= 1 && count.constant <= most_dice_in_steps &&
      (!sides.is_known() || (sides.constant >= 1 && sides.constant <= most_sides))) {
    // The sides may be in `to`, so it is written last.
    const Word sides_word = word_for(sides, 1, 0);
    const Word sum = spare_cell(0);
    const Word face = spare_cell(1);
    write({Step::Kind::die, count.constant == 1 ? to : sum, sides_word});
    for (int left = count.constant.index() - 1; left > 0; --left) {
      write({Step::Kind::die, face, sides_word});
      write({Step::Kind::add, left == 1 ? to : sum, face, sum});
    }
    return Operand::stored(to);
  }
  const auto gives_whole = [&](const DiceExpression& dice) { return keeps_whole(*dice.root); };
  bool whole = instruction.op == Op::roll || std::ranges::all_of(operands, is_whole);
  if (instruction.op == Op::roll_written) {
    whole &= count.is_known() ? gives_whole(machine_.expression(count.constant))
                              : std::ranges::all_of(machine_.expressions(), gives_whole);
  }
  return call(instruction, std::move(operands), whole, to);
}

Operand StepWriter::call(const Instruction& instruction, std::vector<Operand> operands, bool is_whole,
                         Word to) {
  write({.kind = Step::Kind::call, .detail = static_cast<std::int32_t>(residual_.calls.size())});
  const std::size_t count = operands.size();
  residual_.calls.push_back({&machine_, instruction, std::move(operands), to, std::vector<Number>(count)});
  return Operand::stored(to, is_whole ? 1 : any_denominator);
}

Operand StepWriter::put(Operand value, std::int32_t denominator, Word to) {
  using enum Step::Kind;
  if (value.is_test()) {
    const Step::Kind holds = value.is_equality ? equal : less;
    const Step::Kind fails = value.is_equality ? unequal : at_least;
    write({value.is_negated ? fails : holds, to, value.word, value.other});
    value = Operand::stored(to);
  }
  const auto move = [&](Word into, Word from) {
    if (into != from) write({copy, into, from});
  };
  if (denominator == any_denominator) {
    move(to, value.is_known() ? constant(value.constant.numerator()) : value.word);
    move(to + 1, denominator_of(value) == any_denominator ? value.word + 1 : constant(denominator_of(value)));
  } else if (value.is_known() || value.denominator == denominator) {
    move(to, word_for(value, denominator, 0));
  } else {
    write({multiply, to, value.word, constant(denominator / value.denominator)});
  }
  return Operand::stored(to, denominator);
}

Word StepWriter::word_for(const Operand& value, std::int32_t denominator, int spare) {
  if (value.is_known() && denominator != any_denominator)
    return constant((value.constant * denominator).numerator());
  if (value.form == Operand::Form::stored && value.denominator == denominator) return value.word;
  return put(value, denominator, spare_cell(spare)).word;
}

Word StepWriter::whole_word(const Operand& value, int spare) {
  return is_whole(value) ? word_for(value, 1, spare)
                         : calculate(Op::floor, value, {}, spare_cell(spare)).word;
}

}  // namespace sekundant::odds
