// What the outcome of a fight depends on: which instructions matter, which cells are live where, and which
// cells change as the fight goes on.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/program/machine.h"

namespace sekundant::odds {

// Whether tactics make the choices, or every move that a tactic could make is left open.
enum class Choices : std::uint8_t { by_tactic, open };

// The cells that a result reports: the winner, each fighter's status and pools, then the shared pools.
std::vector<int> reported_cells(const Machine& machine);

bool is_playable(const Move& move);

class Analysis {
 public:
  // Of the code that can be reached from where the machine stands.
  Analysis(const Machine& machine, Choices choices);

  // The first instruction from `address` on that can affect the outcome.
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
  std::vector<Address> successors(Address address) const;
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
