// Liveness analysis for the odds: which instructions can affect the outcome, which cells are live where, and
// which cells make up the fight's state. It knows opcodes only by their rows in op_table.
//
// Invariant: two fights at one address that agree in the cells that are live there have the same odds. It is
// the least fixed point, so an instruction is dead until something that is live reads its result:
//
//   0  checkpoint                        live here: health, status
//   1  add          blows <- blows, 1    dead: only the note reads `blows`, and notes are dead
//   2  note         say "Blow {blows}"
//   3  roll         r <- 1, 6            landing(1) is 3
//   4  subtract     health <- health, r
//
// So `blows` is no part of the state, and fights that differ only in it are one state.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/program/machine.h"

namespace sekundant::odds {

// Whether tactics make the choices, or every move that a tactic could make is left open.
enum class Choices : std::uint8_t { by_tactic, open };

// Settles the terms and the sheets on the plain machine, so that they are constants from then on.
Machine after_preparation(Machine machine);

// The cells that a result reports: the winner, each fighter's status and pools, then the shared pools.
std::vector<int> reported_cells(const Machine& machine);

class Analysis {
 public:
  // Of the code that can be reached from where the machine stands.
  Analysis(const Machine& machine, Choices choices);

  // The first instruction from `address` on that can affect the outcome. -1 if it cannot be reached.
  Address landing(Address address) const { return landings_[address]; }
  bool is_live(Address address, int cell) const { return has(address, variables_[cell]); }
  // Such a cell is part of the fight's state. Every other is a constant, or a value in passing.
  bool is_changing(int cell) const { return changing_[variables_[cell]] != 0; }

 private:
  // A variable is a register or a whole column. Registers that nothing writes share one.
  int column_variable(int column) const { return first_column_ + column; }
  bool has(Address address, int variable) const {
    return (live_[address * words_ + variable / 64] >> variable % 64 & 1) != 0;
  }
  bool is_open_choice(const Instruction& instruction) const;
  void each_successor(Address address, auto visit) const;
  std::optional<int> variable_written_by(const Instruction& instruction) const;
  std::vector<char> reachable_from(std::vector<Address> open) const;
  void number_variables(const Machine& machine, const std::vector<char>& reachable);
  bool matters(Address address) const;
  bool update(Address address, std::vector<std::uint64_t>& scratch);
  std::vector<char> find_counting(const std::vector<Address>& repeated) const;
  void find_changing(const std::vector<Address>& addresses);

  const Program& program_;
  Choices choices_;
  std::vector<int> variables_;  // By cell.
  std::vector<int> reported_;   // Variables.
  int first_column_ = 0;
  std::size_t words_ = 0;
  std::vector<std::uint64_t> live_;  // A row of bits for each address: what is live before it.
  std::vector<Address> landings_;
  std::vector<char> changing_;  // By variable.
};

}  // namespace sekundant::odds
