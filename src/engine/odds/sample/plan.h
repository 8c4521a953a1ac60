// What every thread needs to know of a fight before it can specialise the program.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/odds/graph/analysis.h"

namespace sekundant::odds {

// A fight that passes this many checkpoints without growing longer is going round in circles.
inline constexpr std::int32_t most_checkpoints = 1'000'000;

struct Plan {
  explicit Plan(const Machine& position);

  // Whether the instruction can affect the outcome. One that cannot takes none of a fight's dice.
  bool matters(Address address) const { return !analysis || analysis->landing(address) == address; }

  // Any other cell is in a column.
  bool is_register(int cell) const { return cell < std::ssize(machine.program().registers); }

  Machine machine;
  std::vector<int> reported;         // By reported_cells().
  std::optional<Analysis> analysis;  // None if the program is too large. Then only the plain machine runs it.
  std::vector<bool> is_written;      // By column.
  std::vector<int> ways_in;  // By address: how many instructions lead to it. Paths meet where several do.
};

}  // namespace sekundant::odds
