// The projection of a game's rows onto some of their slots. It numbers the values that those take together,
// and what shifts do to them. A page table has two: one numbers the pages, and one the offsets.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/odds/game/shapes.h"
#include "engine/odds/solve/states.h"

namespace sekundant::odds {

class Projection {
 public:
  explicit Projection(std::vector<std::size_t> slots);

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
  Interner<IntegerTuple> changes_;
  std::vector<std::uint32_t> numbers_;
};

}  // namespace sekundant::odds
