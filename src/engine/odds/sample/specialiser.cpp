#include "engine/odds/sample/specialiser.h"

#include <utility>

#include "engine/odds/sample/dice.h"
#include "engine/referee/referee.h"

namespace sekundant::odds {
namespace {

// With more rows than this, code for each costs more in the processor's caches than it saves.
constexpr std::size_t most_rows_split = 12;
// A loop over known values leaves no steps, but it may be a very long one.
constexpr int most_silent_merges = 500;

}  // namespace

Specialiser::Specialiser(const Plan& plan, const Analysis& analysis, std::vector<std::int32_t> denominators)
    : plan_(plan),
      analysis_(analysis),
      writer_(plan.machine, residual_),
      registers_(plan.machine, analysis, writer_),
      columns_(plan, std::move(denominators), residual_, writer_, registers_),
      versions_(registers_, residual_),
      first_memory_(residual_.memory) {
  for (const int cell : plan.reported)
    midway_readings_.push_back(plan.is_register(cell) ? Operand{} : columns_.in_cell(cell));
  go_to(plan.machine.address());
  stubs_.push_back({{registers_.context, 0, merges_}});
  residual_.start = ~0;
}

Target Specialiser::extend(Target stub) {
  Stub taken = std::move(stubs_[~stub]);
  const auto first = static_cast<Target>(residual_.steps.size());
  (taken.from ? residual_.steps[*taken.from].targets[taken.way] : residual_.start) = first;
  registers_.context = std::move(taken.path.context);
  work_from_ = first - taken.path.work;
  merges_ = taken.path.merges;
  try {
    while (advance()) {
    }
  } catch (const Problem&) {
    writer_.write({Step::Kind::fail});
  } catch (const ArithmeticError&) {
    writer_.write({Step::Kind::fail});
  }
  return first;
}

std::int32_t Specialiser::work() const {
  return static_cast<std::int32_t>(std::ssize(residual_.steps) - work_from_);
}

void Specialiser::go_to(Address address) {
  registers_.context.address = analysis_.landing(address);
  if (plan_.ways_in[registers_.context.address] > 1) ++merges_;
}

void Specialiser::add_stub(Target from, int way) {
  registers_.drop_dead();
  residual_.steps[from].targets[way] = ~static_cast<Target>(stubs_.size());
  stubs_.push_back({{registers_.context, work(), merges_}, from, way});
}

// A path joins a version only when it has a step to write. By then more of its registers are dead, so more
// paths have equal contexts.
bool Specialiser::advance() {
  const Instruction& instruction = plan_.machine.program().code[registers_.context.address];
  if (merges_ > 0 && (needs_steps(instruction) || merges_ > most_silent_merges) && !meet()) return false;
  return carry_out(instruction);
}

bool Specialiser::needs_steps(const Instruction& instruction) const {
  const OpInfo& info = info_of(instruction.op);
  if (instruction.op == Op::copy || instruction.op == Op::choose) return false;
  if (instruction.op == Op::store || info.has(OpInfo::stops)) return true;
  return !registers_.get(instruction.left).is_known() || !registers_.get(instruction.right).is_known();
}

// Jumps to the version for the context in hand. The path goes on only if that version is new.
bool Specialiser::meet() {
  registers_.drop_dead();
  if (plan_.machine.program().code[registers_.context.address].op == Op::checkpoint) {
    for (const Context::Entry& entry : registers_.context.entries) {
      if (analysis_.is_changing(entry.cell)) versions_.forget(entry.cell);
    }
  }
  const Target version = versions_.find_or_add();
  const Target jump = writer_.write({.kind = Step::Kind::jump, .detail = work() + 1, .targets = {version}});
  work_from_ = jump + 1;
  merges_ = 0;
  return version > jump;
}

bool Specialiser::carry_out(const Instruction& instruction) {
  const Machine& machine = plan_.machine;
  Address next = registers_.context.address + 1;
  switch (instruction.op) {
    case Op::load:
    case Op::store:
      if (!split_on(instruction.left, machine.rows_of(instruction.detail))) return false;
      instruction.op == Op::load ? columns_.load(instruction) : columns_.store(instruction);
      break;
    case Op::jump: next = instruction.detail; break;
    case Op::jump_unless: return branch(instruction);
    case Op::roll:
    case Op::roll_group:
    case Op::roll_written: roll(instruction); break;
    case Op::choose: next = machine.program().choices[instruction.detail].tactic; break;
    case Op::tick:
      writer_.write({.kind = Step::Kind::count, .to = ticks_word, .detail = longest_fight});
      break;
    case Op::checkpoint:
      writer_.write({.kind = Step::Kind::count, .to = checkpoints_word, .detail = most_checkpoints});
      break;
    case Op::refuse: writer_.write({Step::Kind::fail}); return false;
    case Op::finish:
    case Op::halt: finish(); return false;
    default:
      if (!info_of(instruction.op).has(OpInfo::arithmetic)) throw_unhandled(instruction.op);
      calculate(instruction);
  }
  go_to(next);
  return true;
}

void Specialiser::calculate(const Instruction& instruction) {
  const auto [op, result, left, right, detail] = instruction;
  const auto is_simple = [&, operation = op, to = result, first = left, second = right] {
    const std::optional<Operand> value =
        writer_.simplified(operation, registers_.get(first), registers_.get(second));
    if (value) registers_.assign(to, *value);
    return value.has_value();
  };
  if (is_simple()) return;
  registers_.number(left);
  registers_.number(right);
  if (is_simple()) return;
  const Operand first = registers_.get(left);
  const Operand second = registers_.get(right);
  registers_.set(result, writer_.calculate(op, first, second, registers_.claim(result)));
}

void Specialiser::roll(const Instruction& instruction) {
  std::vector<Operand> operands;
  for_each_operand(plan_.machine.program(), instruction, [&](Register cell) { registers_.number(cell); });
  for_each_operand(plan_.machine.program(), instruction,
                   [&](Register cell) { operands.push_back(registers_.get(cell)); });
  const Word to = registers_.claim(instruction.result);
  registers_.set(instruction.result, writer_.roll(instruction, std::move(operands), to));
}

bool Specialiser::branch(const Instruction& instruction) {
  const Address next = registers_.context.address + 1;
  Operand test = registers_.get(instruction.left);
  if (test.is_known()) {
    go_to(test.constant.is_zero() ? instruction.detail : next);
    return true;
  }
  if (!test.is_test()) test = {Operand::Form::test, true, true, test.word, writer_.constant(0)};
  const Target step = writer_.write(
      {test.is_equality ? Step::Kind::if_equal : Step::Kind::if_less, 0, test.word, test.other});
  const Context before = registers_.context;
  const int merges = merges_;
  for (const bool holds : {false, true}) {
    registers_.context = before;
    merges_ = merges;
    const bool is_true = holds != test.is_negated;
    if (registers_.get(instruction.left).is_test())
      registers_.set(instruction.left, Operand::known(is_true ? 1 : 0));
    if (holds && test.is_equality && residual_.is_constant[test.other])
      registers_.learn(test.word, residual_.memory[test.other]);
    go_to(is_true ? next : instruction.detail);
    add_stub(step, holds ? 1 : 0);
  }
  return false;
}

// Gives each value of a row its own path, on which that fighter's sheet is known.
bool Specialiser::split_on(Register cell, std::size_t values) {
  const Operand row = registers_.get(cell);
  if (row.form != Operand::Form::stored || row.denominator != 1 || values > most_rows_split ||
      versions_.is_varied(row.word))
    return true;
  const auto cases = static_cast<std::int32_t>(values);
  const Target select = writer_.write({.kind = Step::Kind::select, .left = row.word, .detail = cases});
  for (std::int32_t value = 0; value < cases; ++value) writer_.write({Step::Kind::jump});
  work_from_ += cases;
  const Context before = registers_.context;
  for (std::int32_t value = 0; value < cases; ++value) {
    registers_.context = before;
    registers_.learn(row.word, value);
    add_stub(select + 1 + value, 0);
  }
  return false;
}

void Specialiser::finish() {
  std::vector<Operand> readings = midway_readings_;
  // Carrying out one test may move another register, so all are carried out before any is read.
  for (const int cell : plan_.reported) {
    if (plan_.is_register(cell)) registers_.number(cell);
  }
  for (std::size_t i = 0; i < readings.size(); ++i) {
    if (plan_.is_register(plan_.reported[i])) readings[i] = registers_.get(plan_.reported[i]);
  }
  writer_.write({.kind = Step::Kind::finish, .detail = static_cast<std::int32_t>(residual_.endings.size())});
  residual_.endings.push_back(std::move(readings));
}

}  // namespace sekundant::odds
