// Some of the slots of a game's rows, on their own: it numbers their values, and what shifts do to them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/odds/game/shapes.h"
#include "engine/odds/solve/states.h"

namespace sekundant::odds {

class Half {
 public:
  explicit Half(std::vector<std::size_t> slots);

  std::uint32_t number_of(const Row& row);
  // Leaves the other slots of the row alone.
  void read(std::uint32_t number, Row& row);
  // Writes StateTable::grown() into its slots of the row.
  void read_grown(Row& row) const;
  // Shifts that do the same to these slots are one change.
  int change_of(const Shift& shift);
  // The number after each change. They last until the next call.
  std::span<const std::uint32_t> after(std::uint32_t number, std::span<const int> changes);

  std::size_t size() const { return table_.size(); }
  std::size_t changes() const { return changes_.size(); }
  std::size_t bytes() const { return table_.bytes(); }

 private:
  std::vector<std::size_t> slots_;
  Row values_;
  Row changed_;
  StateTable table_;
  Interner<Wholes> changes_;
  std::vector<std::uint32_t> numbers_;
};

}  // namespace sekundant::odds
