#include "engine/odds/graph/analysis.h"

#include <algorithm>
#include <utility>

#include "base/text/message.h"
#include "engine/odds/effort.h"

namespace sekundant::odds {
namespace {

// The table of live variables grows with the square of the program. This is 128 MiB.
constexpr std::uint64_t most_liveness_words = 1 << 24;
constexpr int constant_variable = 0;

}  // namespace

Machine after_preparation(Machine machine) {
  for (std::int64_t fuel = most_steps; info_of(machine.run(fuel).op).has(OpInfo::only_tells);)
    machine.step_over();
  return machine;
}

std::vector<int> reported_cells(const Machine& machine) {
  std::vector<int> cells{winner_register};
  for (int fighter = 0; fighter < machine.fighter_count(); ++fighter) {
    cells.push_back(machine.cell_of(status_column, fighter));
    for (const Pool& pool : machine.program().pools) cells.push_back(machine.cell_of(pool.slot, fighter));
  }
  for (const Pool& pool : machine.program().shared_pools) cells.push_back(pool.slot);
  return cells;
}

Analysis::Analysis(const Machine& machine, Choices choices) : program_(machine.program()), choices_(choices) {
  const std::vector<char> reachable = reachable_from({machine.address()});
  number_variables(machine, reachable);
  if (std::uint64_t{words_} * program_.code.size() > most_liveness_words)
    throw TooLarge(message("odds.rules_too_tangled"));
  live_.resize(words_ * program_.code.size());
  landings_.assign(program_.code.size(), -1);

  std::vector<Address> backwards;
  for (Address address = std::ssize(program_.code) - 1; address >= 0; --address) {
    if (reachable[address] != 0) backwards.push_back(address);
  }
  // Nothing matters until it is shown to, so a counter that only the protocol reads is dropped too.
  std::vector<std::uint64_t> scratch(words_);
  for (bool changed = true; changed;) {
    changed = false;
    for (const Address address : backwards) changed |= update(address, scratch);
  }
  find_changing(backwards);
}

void Analysis::each_successor(Address address, auto visit) const {
  const Instruction& instruction = program_.code[address];
  if (info_of(instruction.op).has(OpInfo::ends_odds)) return;
  for_each_successor(program_, address, visit);
  if (!is_open_choice(instruction)) return;
  for (const Option& option : program_.choices[instruction.detail].options) {
    if (program_.moves[option.move].is_playable()) visit(option.entry);
  }
}

bool Analysis::is_open_choice(const Instruction& instruction) const {
  return choices_ == Choices::open && info_of(instruction.op).flow == OpInfo::Flow::choice;
}

std::optional<int> Analysis::variable_written_by(const Instruction& instruction) const {
  const OpInfo& info = info_of(instruction.op);
  if (info.has(OpInfo::writes_result)) return variables_[instruction.result];
  if (info.detail == OpInfo::Detail::written_column) return column_variable(instruction.detail);
  return std::nullopt;
}

std::vector<char> Analysis::reachable_from(std::vector<Address> open) const {
  std::vector<char> reached(program_.code.size());
  while (!open.empty()) {
    const Address address = open.back();
    open.pop_back();
    if (std::exchange(reached[address], 1) != 0) continue;
    each_successor(address, [&](Address next) { open.push_back(next); });
  }
  return reached;
}

void Analysis::number_variables(const Machine& machine, const std::vector<char>& reachable) {
  variables_.assign(machine.cells().size(), constant_variable);
  int count = 1;
  const auto add = [&](Register written) {
    if (written != no_register && variables_[written] == constant_variable) variables_[written] = count++;
  };
  for (std::size_t address = 0; address < reachable.size(); ++address) {
    if (reachable[address] != 0) add(program_.code[address].result);
  }
  for (const Pool& pool : program_.shared_pools) add(pool.slot);
  for (const Move& move : program_.moves) {
    add(move.actor);
    for (const Field& parameter : move.parameters) add(parameter.slot);
  }
  first_column_ = count;
  for (int column = 0; column < std::ssize(program_.columns); ++column) {
    if (machine.rows_of(column) == 0) continue;
    std::fill_n(variables_.begin() + machine.cell_of(column, 0), machine.rows_of(column),
                column_variable(column));
  }
  changing_.resize(first_column_ + program_.columns.size());
  words_ = changing_.size() / 64 + 1;
  for (const int cell : reported_cells(machine)) reported_.push_back(variables_[cell]);
}

bool Analysis::matters(Address address) const {
  const Instruction& instruction = program_.code[address];
  const OpInfo& info = info_of(instruction.op);
  if (const auto written = variable_written_by(instruction)) return has(address + 1, *written);
  if (info.detail == OpInfo::Detail::address) {
    // A loop always matters, since it may never end. A test matters if its two ways part.
    return instruction.detail <= address || (info.flow == OpInfo::Flow::next_or_jump &&
                                             landings_[instruction.detail] != landings_[address + 1]);
  }
  if (instruction.op == Op::accept) return choices_ == Choices::open;
  return !info.has(OpInfo::only_tells);
}

bool Analysis::update(Address address, std::vector<std::uint64_t>& scratch) {
  const Instruction& instruction = program_.code[address];
  const OpInfo& info = info_of(instruction.op);
  const auto use = [&](int variable) { scratch[variable / 64] |= std::uint64_t{1} << variable % 64; };
  const auto kill = [&](int variable) { scratch[variable / 64] &= ~(std::uint64_t{1} << variable % 64); };
  const auto join = [&](Address next) {
    for (std::size_t i = 0; i < words_; ++i) scratch[i] |= live_[next * words_ + i];
  };
  std::ranges::fill(scratch, 0);
  if (is_open_choice(instruction)) {
    const Choice& choice = program_.choices[instruction.detail];
    for (const Option& option : choice.options) {
      const Move& move = program_.moves[option.move];
      if (!move.is_playable()) continue;
      const std::vector<std::uint64_t> before = scratch;
      join(option.entry);
      kill(variables_[move.actor]);
      for (const Field& parameter : move.parameters) kill(variables_[parameter.slot]);
      for (std::size_t i = 0; i < words_; ++i) scratch[i] |= before[i];
    }
    join(choice.tactic);
    use(variables_[choice.chooser]);
  } else {
    each_successor(address, join);
  }

  const Address landing_before = landings_[address];
  if (landing_before == address || matters(address)) {
    landings_[address] = address;
    if (info.has(OpInfo::writes_result)) kill(variables_[instruction.result]);
    if (info.has(OpInfo::reads_left)) use(variables_[instruction.left]);
    if (info.has(OpInfo::reads_right)) use(variables_[instruction.right]);
    if (info.detail == OpInfo::Detail::style) {
      for (const Register operand : program_.styles[instruction.detail].operands) use(variables_[operand]);
    }
    if (info.detail == OpInfo::Detail::read_column) use(column_variable(instruction.detail));
    if (info.has(OpInfo::ends_odds)) std::ranges::for_each(reported_, use);
    // A fight that never ends still has statuses to report.
    if (instruction.op == Op::checkpoint) use(column_variable(status_column));
  } else {
    landings_[address] = landings_[info.flow == OpInfo::Flow::jump ? instruction.detail : address + 1];
  }
  const auto row = live_.begin() + address * words_;
  if (landing_before == landings_[address] && std::equal(scratch.begin(), scratch.end(), row)) return false;
  std::ranges::copy(scratch, row);
  return true;
}

// The variables that may take many values: those that are counted or rolled, unlike a flag or a fighter.
std::vector<char> Analysis::find_counting(const std::vector<Address>& repeated) const {
  std::vector<char> counting(changing_.size());
  for (const Pool& pool : program_.pools) counting[column_variable(pool.slot)] = 1;
  for (bool changed = true; changed;) {
    changed = false;
    for (const Address address : repeated) {
      const Instruction& instruction = program_.code[address];
      const std::optional<int> written = variable_written_by(instruction);
      if (!written) continue;
      const OpInfo& info = info_of(instruction.op);
      int copied = -1;
      if (instruction.op == Op::copy) copied = variables_[instruction.left];
      if (info.detail == OpInfo::Detail::written_column) copied = variables_[instruction.right];
      if (info.detail == OpInfo::Detail::read_column) copied = column_variable(instruction.detail);
      const bool counts = copied >= 0 ? counting[copied] != 0 : !info.has(OpInfo::gives_yes_no);
      if (counts) changed |= std::exchange(counting[*written], 1) == 0;
    }
  }
  return counting;
}

void Analysis::find_changing(const std::vector<Address>& addresses) {
  std::vector<Address> checkpoints;
  std::vector<Address> ticks;
  for (const Address address : addresses) {
    if (program_.code[address].op == Op::checkpoint) checkpoints.push_back(address);
    if (program_.code[address].op == Op::tick) ticks.push_back(address);
  }
  const std::vector<char> in_loop = reachable_from(checkpoints);
  std::vector<Address> repeated;
  std::ranges::copy_if(addresses, std::back_inserter(repeated), [&](Address address) {
    return in_loop[address] != 0 && landings_[address] == address;
  });
  std::ranges::reverse(repeated);
  const std::vector<char> counting = find_counting(repeated);
  for (const Address address : repeated) {
    const Instruction& instruction = program_.code[address];
    const OpInfo& info = info_of(instruction.op);
    if (info.detail == OpInfo::Detail::written_column) changing_[column_variable(instruction.detail)] = 1;
    if (!info.has(OpInfo::writes_result) || info.has(OpInfo::rolls)) continue;
    // A register is state if it counts from one round to the next. Any other stays in the graph's contexts,
    // so the graph has separate nodes for each of its few values.
    const int variable = variables_[instruction.result];
    const auto holds = [&](Address place) { return has(place, variable); };
    if (counting[variable] != 0 && std::ranges::any_of(checkpoints, holds) &&
        std::ranges::any_of(ticks, holds))
      changing_[variable] = 1;
  }
  for (const int variable : reported_) changing_[variable] = 1;
  changing_[variables_[winner_register]] = 0;
}

}  // namespace sekundant::odds
