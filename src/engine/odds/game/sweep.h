// One round of value iteration over the new states of a page, several states to an instruction.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/odds/game/page_table.h"

namespace sekundant::odds {

// By page, then by index in Page::offsets.
using Values = std::vector<std::vector<double>>;

class Sweep {
 public:
  // Finds where the values of the successors lie, for the states of the page from index `first` on.
  void prepare(const PageTable& table, std::uint32_t page, std::size_t first, Values& values);
  // Raises each value to what its tree gives, and returns the greatest rise.
  double run();

  // In the units of a WorkBudget.
  double work() const { return work_; }
  std::size_t bytes() const { return cells_.capacity() * sizeof(double*); }

 private:
  // States with one tree. Their cells are a row for each successor, and then a row of their own.
  struct Batch {
    const Tree* tree = nullptr;
    std::size_t length = 0;  // A multiple of a SIMD vector's width.
  };

  void add_batch(const PageTable& table, std::uint32_t page, std::span<const Page::ShapeGroup> groups,
                 Values& values);

  std::vector<Batch> batches_;
  std::vector<double*> cells_;
  std::vector<SimdValues> inputs_;
  std::vector<std::uint32_t> neighbours_;
  double work_ = 0;
};

}  // namespace sekundant::odds
