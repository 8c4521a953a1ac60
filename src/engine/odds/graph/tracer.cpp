#include "engine/odds/graph/tracer.h"

#include <algorithm>
#include <utility>

#include "base/text/message.h"
#include "engine/odds/effort.h"

namespace sekundant::odds {
namespace {

// A few seconds. Rules that need more are better off on the plain machine.
constexpr std::int64_t most_traced_steps = 100'000'000;
// The undo log has an entry for each step of one run.
constexpr std::size_t longest_trace = 2'000'000;
constexpr std::int64_t steps_metered_at_once = 10'000;
constexpr double step_work = 100;

// A slot holds the whole part of its cell. A fraction, or a number too large, stays in the context.
std::int64_t part_for_slot(Number value) {
  return value.abs() <= largest_step ? value.floor().numerator() : 0;
}

std::vector<int> changing_cells(const Machine& machine, const Analysis& analysis) {
  std::vector<int> cells;
  for (int cell = 0; cell < std::ssize(machine.cells()); ++cell) {
    if (analysis.is_changing(cell)) cells.push_back(cell);
  }
  return cells;
}

}  // namespace

std::uint64_t Frame::hash() const {
  std::uint64_t hash = mix_hash(address, std::uint64_t{1} * ticks << 32);
  for (const auto& [cell, value] : changes) {
    hash = mix_hash(hash + cell + (std::uint64_t{1} * value.form << 32),
                    std::uint64_t{31} * value.constant.numerator() + value.constant.denominator());
  }
  return hash;
}

std::uint64_t PendingRoll::hash() const {
  std::uint64_t hash = mix_hash(mix_hash(address, left.numerator()), right.numerator());
  for (const Number operand : of_style) hash = mix_hash(hash, operand.numerator());
  return hash;
}

std::optional<DiceNode::Kind> dice_operation_of(Op op) {
  switch (op) {
    case Op::add: return DiceNode::Kind::add;
    case Op::subtract: return DiceNode::Kind::subtract;
    case Op::minimum: return DiceNode::Kind::min;
    case Op::maximum: return DiceNode::Kind::max;
    default: return {};
  }
}

Tracer::Tracer(const Machine& machine, Choices choices, WorkMeter meter)
    : machine_(machine),
      code_(machine_.program().code),
      first_address_(machine.address()),
      choices_(choices),
      analysis_(machine_, choices),
      slot_cells_(changing_cells(machine, analysis_)),
      slots_(machine.cells().size(), -1),
      forms_(static_cast<int>(slot_cells_.size())),
      seen_(machine.cells().size()),
      meter_(std::move(meter)) {
  for (const Number value : machine.cells()) first_cells_.push_back({value});
  for (const int cell : slot_cells_) {
    slots_[cell] = static_cast<Slot>(first_state_.size());
    first_state_.push_back(part_for_slot(machine.cells()[cell]));
    first_cells_[cell] = {machine.cells()[cell] - first_state_.back(), LinearForms::of_slot(slots_[cell])};
  }
  cells_ = first_cells_;
}

Machine& Tracer::machine() {
  machine_.go_to(address_);
  return machine_;
}

void Tracer::go_to(Address address) {
  address_ = analysis_.landing(address);
  moved_ = true;
}

void Tracer::rewind(std::size_t mark) {
  for (; undo_.size() > mark; undo_.pop_back()) cells_[undo_.back().cell] = undo_.back().value;
}

void Tracer::enter(const Frame& context, const Facts& facts) {
  context_mark_ = 0;
  resume(context);
  context_mark_ = undo_.size();
  facts_ = facts;
}

void Tracer::resume(const Frame& frame) {
  rewind(context_mark_);
  for (const auto& [cell, value] : frame.changes) write(cell, value);
  steps_ += 1 + std::ssize(frame.changes);
  ticks_ = frame.ticks;
  go_to(frame.address);
  moved_ = false;
}

void Tracer::collect(std::size_t mark, std::vector<Frame::Change>& changes) {
  changes.clear();
  ++collections_;
  for (std::size_t i = mark; i < undo_.size(); ++i) {
    const auto& [cell, original] = undo_[i];
    if (!analysis_.is_live(address_, cell) || std::exchange(seen_[cell], collections_) == collections_)
      continue;
    if (cells_[cell] != original) changes.push_back({cell, cells_[cell]});
  }
  std::ranges::sort(changes, {}, &Frame::Change::cell);
}

void Tracer::save(Frame& frame) {
  frame.address = address_;
  frame.ticks = ticks_;
  collect(context_mark_, frame.changes);
}

void Tracer::flush(Frame& context, std::vector<Update>& updates) {
  context.address = address_;
  context.ticks = 0;
  collect(0, context.changes);
  updates.clear();
  for (auto& [cell, value] : context.changes) {
    const Slot slot = slots_[cell];
    if (slot < 0) continue;
    const std::int64_t amount = part_for_slot(value.constant);
    if (value.is_known() || amount != 0) updates.push_back({slot, !value.is_known(), amount});
    value = {value.constant - amount, LinearForms::of_slot(slot)};
  }
  for (auto& [cell, value] : context.changes) {
    if (slots_[cell] >= 0 || value.form == SymbolicValue::unrolled) continue;
    value = forms_.resolve(value, facts_);
    value.rolled = false;
    // Its form must now be read from the updated state. can_hold() saw to it that no such slot is set.
    for (const LinearForms::Term& term : forms_.terms(value.form)) {
      const auto update = std::ranges::find(updates, term.slot, &Update::slot);
      if (update != updates.end()) value.constant = value.constant - term.factor * update->amount;
    }
  }
  std::erase_if(context.changes,
                [&](const Frame::Change& change) { return change.value == first_cells_[change.cell]; });

  const bool all_known = std::ranges::all_of(context.changes, [&](const Frame::Change& change) {
    return slots_[change.cell] >= 0 || change.value.is_known();
  });
  if (!info_of(instruction().op).has(OpInfo::takes_state) || !all_known) return;
  // States that differ only in what will never be read again are one state.
  for (const int cell : slot_cells_) {
    if (!analysis_.is_live(address_, cell)) updates.push_back({slots_[cell], false, 0});
  }
}

Tracer::Stop Tracer::run() try {
  if (meter_ && steps_ - metered_steps_ > steps_metered_at_once)
    meter_(step_work * static_cast<double>(steps_ - std::exchange(metered_steps_, steps_)));
  while (true) {
    if (++steps_ > most_traced_steps || undo_.size() > longest_trace)
      throw TooLarge(message("odds.rules_too_tangled"));
    if (const std::optional<Stop> stop = step(instruction())) return *stop;
  }
} catch (const ArithmeticError& error) {
  // A sum over the state may overflow where no real value does, so that is for the plain machine to judge.
  if (error.cause == ArithmeticError::Cause::overflow) throw TooLarge(machine().fault(error).text);
  throw machine().fault(error);
}

std::optional<Tracer::Stop> Tracer::step(const Instruction& instruction) {
  if (passes_dice_on(instruction)) {
    step_over();
    return {};
  }
  if (is_unrolled(instruction.left) || is_unrolled(instruction.right)) return Stop::roll;
  bool done = true;
  switch (instruction.op) {
    case Op::load:
    case Op::store: {
      const SymbolicValue row = read(instruction.left);
      if (!knows(row)) return Stop::question;
      const int cell = machine().cell_of(instruction.detail, row.constant);
      if (instruction.op == Op::load) {
        SymbolicValue value = read(cell);
        value.rolled |= row.rolled;
        done = put(instruction.result, value);
      } else {
        const SymbolicValue value = read(instruction.right);
        done = (slots_[cell] >= 0 || knows(value)) && put(cell, value);
      }
      break;
    }
    case Op::jump: go_to(instruction.detail); return {};
    case Op::jump_unless: return branch(instruction);
    case Op::roll:
    case Op::roll_group:
    case Op::roll_written: return put_dice(instruction);
    case Op::tick: ++ticks_; break;
    case Op::choose:
      if (choices_ == Choices::open) return arrive_at_boundary();
      go_to(machine_.program().choices[instruction.detail].tactic);
      return {};
    case Op::refuse:
      if (choices_ == Choices::by_tactic) throw machine().fault(message("odds.tactic_refused"));
      return Stop::boundary;
    case Op::accept: return Stop::boundary;
    case Op::checkpoint:
    case Op::finish:
    case Op::halt: return arrive_at_boundary();
    default:
      if (!info_of(instruction.op).has(OpInfo::arithmetic)) throw_unhandled(instruction.op);
      done = calculate_symbolically(instruction);
  }
  if (!done) return Stop::question;
  step_over();
  return {};
}

std::optional<Tracer::Stop> Tracer::branch(const Instruction& instruction) {
  const SymbolicValue condition = read(instruction.left);
  const std::optional<bool> zero = forms_.is_zero(condition, facts_, question_);
  if (!zero) return Stop::question;
  go_to(*zero ? instruction.detail : address_ + 1);
  if (condition.rolled) return Stop::branched;
  return {};
}

std::optional<Tracer::Stop> Tracer::put_dice(const Instruction& instruction) {
  const SymbolicValue left = instruction.left == no_register ? SymbolicValue{} : read(instruction.left);
  const SymbolicValue right = instruction.right == no_register ? SymbolicValue{} : read(instruction.right);
  if (!knows(left) || !knows(right)) return Stop::question;
  PendingRoll dice{address_, left.constant, right.constant};
  if (info_of(instruction.op).detail == OpInfo::Detail::style) {
    for (const Register operand : machine_.program().styles[instruction.detail].operands) {
      if (is_unrolled(operand)) return Stop::roll;
      const SymbolicValue value = read(operand);
      if (!knows(value)) return Stop::question;
      dice.of_style.push_back(value.constant);
    }
  }
  write(instruction.result, {dice_.intern(dice), SymbolicValue::unrolled});
  step_over();
  return {};
}

bool Tracer::is_unrolled(Register cell) {
  if (cell == no_register || cells_[cell].form != SymbolicValue::unrolled) return false;
  rolling_ = cell;
  return true;
}

// The pairs of two long tails are too many to follow one by one, but their sum has few outcomes.
bool Tracer::passes_dice_on(const Instruction& instruction) {
  const auto is_last_use = [&](Register cell) {
    return is_unrolled(cell) && (cell == instruction.result || !analysis_.is_live(address_ + 1, cell));
  };
  const auto [op, result, left, right, detail] = instruction;
  if (result == no_register || slots_[result] >= 0) return false;
  if (op == Op::roll_group) {
    const RollStyle& style = machine_.program().styles[detail];
    PendingRoll group{.address = address_, .has_rolls_as_members = true};
    for (const Register member : style.operands) {
      if (!is_last_use(member) || std::ranges::count(style.operands, member) > 1) return false;
      group.of_style.push_back(cells_[member].constant);
    }
    if (count_blanks(style.dice) > 0) return false;
    write(result, {dice_.intern(group), SymbolicValue::unrolled});
    return true;
  }
  if (!is_last_use(left)) return false;
  SymbolicValue dice = cells_[left];
  if (op != Op::copy) {
    if (!dice_operation_of(op) || left == right || !is_last_use(right)) return false;
    dice.constant = dice_.intern({address_, dice.constant, cells_[right].constant});
  }
  write(result, dice);
  return true;
}

bool Tracer::knows(const SymbolicValue& value) {
  if (!value.is_known()) question_ = forms_.question_of_value(value, facts_);
  return value.is_known();
}

// A boundary is reached only once everything but the state is known.
Tracer::Stop Tracer::arrive_at_boundary() {
  for (const Frame::Change& entry : undo_) {
    if (slots_[entry.cell] >= 0 || !analysis_.is_live(address_, entry.cell)) continue;
    if (is_unrolled(entry.cell)) return Stop::roll;
    if (!knows(read(entry.cell))) return Stop::question;
  }
  if (instruction().op != Op::choose) return Stop::boundary;
  return knows(read(machine_.program().choices[instruction().detail].chooser)) ? Stop::boundary
                                                                               : Stop::question;
}

bool Tracer::calculate_symbolically(const Instruction& instruction) {
  const Op op = instruction.op;
  const SymbolicValue left = read(instruction.left);
  const SymbolicValue right = instruction.right == no_register ? SymbolicValue{} : read(instruction.right);
  const auto give = [&](SymbolicValue value) {
    value.rolled = left.rolled || right.rolled;
    return put(instruction.result, value);
  };
  if (op == Op::copy) return give(left);
  if (left.is_known() && right.is_known()) return give({calculate(op, left.constant, right.constant)});

  const auto difference = [&](const SymbolicValue& a, const SymbolicValue& b) {
    return forms_.resolve(forms_.add(a, forms_.scale(b, -1)), facts_);
  };
  const auto pick = [&](std::optional<bool> test, const SymbolicValue& yes, const SymbolicValue& no) {
    return test && give(*test ? yes : no);
  };
  const auto at_most = [&](const SymbolicValue& a, const SymbolicValue& b) {
    return forms_.is_at_most_zero(difference(a, b), facts_, question_);
  };
  const SymbolicValue yes{1};
  const SymbolicValue no{0};
  switch (op) {
    case Op::add: return give(forms_.add(left, right));
    case Op::subtract: return give(difference(left, right));
    case Op::multiply:
      if (right.is_known()) return give(forms_.scale(left, right.constant));
      return knows(left) && give(forms_.scale(right, left.constant));
    case Op::divide: return knows(right) && give(forms_.scale(left, Number(1) / right.constant));
    case Op::minimum: return pick(at_most(left, right), left, right);
    case Op::maximum: return pick(at_most(left, right), right, left);
    case Op::absolute: return pick(at_most(left, no), forms_.scale(left, -1), left);
    case Op::at_most: return pick(at_most(left, right), yes, no);
    case Op::less: return pick(at_most(right, left), no, yes);
    case Op::equal: return pick(forms_.is_zero(difference(left, right), facts_, question_), yes, no);
    case Op::unequal: return pick(forms_.is_zero(difference(left, right), facts_, question_), no, yes);
    case Op::floor:
    case Op::ceil:
    case Op::round:
      if (std::ranges::all_of(forms_.terms(left.form), &Number::is_whole, &LinearForms::Term::factor)) {
        return give({calculate(op, left.constant, 0), left.form});
      }
      [[fallthrough]];
    // With no rule of its own, an opcode waits until its operands are known.
    default: return knows(left) && knows(right);
  }
}

bool Tracer::put(int cell, const SymbolicValue& value) {
  if (!can_hold(cell, value)) return false;
  write(cell, value);
  return true;
}

// The graph can only set a slot or add to it, so anything else about the value has to be found out first.
bool Tracer::can_hold(int cell, const SymbolicValue& value) {
  const Slot slot = slots_[cell];
  if (slot < 0) return true;
  const SymbolicValue own{0, LinearForms::of_slot(slot)};
  if (value.form == own.form) return value.constant.abs() <= largest_step || knows(own);
  if (!value.is_known()) {
    const std::vector<LinearForms::Term>& terms = forms_.terms(value.form);
    const auto other =
        std::ranges::find_if(terms, [&](const LinearForms::Term& term) { return term.slot != slot; });
    return knows({0, LinearForms::of_slot(other == terms.end() ? slot : other->slot)});
  }
  const bool still_wanted = std::ranges::any_of(undo_, [&](const Frame::Change& entry) {
    return slots_[entry.cell] < 0 && cells_[entry.cell].depends_on_state() &&
           analysis_.is_live(address_ + 1, entry.cell) && forms_.mentions(read(entry.cell).form, slot);
  });
  return !still_wanted || knows(own);
}

}  // namespace sekundant::odds
