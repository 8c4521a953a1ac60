#include "engine/odds/game/sweep.h"

namespace sekundant::odds {
namespace {

// The discount factor: a win one turn later is worth this much. Without it a move that wins now and a move
// that only waits would both be worth 1, and the best moves might wait for ever. It costs 1e-13 of precision
// a turn.
constexpr double discount = 1 - 1e-13;
constexpr std::size_t width = SimdValues::width;

}  // namespace

void Sweep::prepare(const PageTable& table, std::uint32_t page, std::size_t first, Values& values) {
  batches_.clear();
  cells_.clear();
  work_ = 0;
  table.list_neighbours(table.page(page), neighbours_);
  const std::vector<Page::ShapeGroup>& all = table.page(page).groups;
  std::vector<Page::ShapeGroup> groups(std::ranges::lower_bound(all, first, {}, &Page::ShapeGroup::begin),
                                       all.end());
  const auto tree_of = [&](const Page::ShapeGroup& group) { return table.shape(group).tree; };
  // Stable, so that every standard library adds the same numbers in the same order.
  std::ranges::stable_sort(groups, {}, tree_of);
  for (auto begin = groups.begin(); begin != groups.end();) {
    const auto end =
        std::find_if(begin, groups.end(), [&](auto group) { return tree_of(group) != tree_of(*begin); });
    add_batch(table, page, {begin, end}, values);
    begin = end;
  }
}

void Sweep::add_batch(const PageTable& table, std::uint32_t page, std::span<const Page::ShapeGroup> groups,
                      Values& values) {
  const Tree& tree = table.tree(groups[0]);
  std::size_t count = 0;
  for (const Page::ShapeGroup& group : groups) count += group.end - group.begin;
  const std::size_t length = (count + width - 1) / width * width;
  batches_.push_back({&tree, length});
  inputs_.resize(std::max(inputs_.size(), tree.input_count()));
  work_ += length * (4 + tree.successors + 0.5 * tree.terms.size());

  const std::size_t first_cell = cells_.size();
  cells_.resize(first_cell + length * (tree.successors + 1));
  double** column = &cells_[first_cell];
  for (const Page::ShapeGroup& group : groups) {
    const auto offsets = std::span(table.page(page).offsets).subspan(group.begin, group.end - group.begin);
    double** row = column;
    for (const int shift : table.shape(group).shifts) {
      const PageTable::SplitShift split = table.split_shift(shift);
      const std::uint32_t to = neighbours_[split.page_change];
      const Offset* after = table.offsets_after(split).data();
      const Offset* indices = table.page(to).indices.data();
      double* there = values[to].data();
      for (std::size_t i = 0; i < offsets.size(); ++i) row[i] = there + indices[after[offsets[i]]];
      row += length;
    }
    for (std::size_t i = 0; i < offsets.size(); ++i) row[i] = &values[page][group.begin + i];
    column += offsets.size();
  }
  // The last state is repeated to fill the last SIMD vector.
  for (std::size_t row = first_cell; row < cells_.size(); row += length) {
    std::fill_n(&cells_[row] + count, length - count, cells_[row + count - 1]);
  }
}

double Sweep::run() {
  SimdValues::Pair rise{};
  double* const* cells = cells_.data();
  for (const auto [tree, length] : batches_) {
    for (std::size_t first = 0; first < length; first += width) {
      double* const* row = cells + first;
      for (SimdValues& input : std::span(inputs_).subspan(Tree::first_successor, tree->successors)) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < width; i += 2)
          input.pairs[i / 2] = SimdValues::Pair{*row[i], *row[i + 1]};
        row += length;
      }
      for (const SimdValues::Pair result : tree->evaluate(inputs_).pairs) {
        const SimdValues::Pair old{*row[0], *row[1]};
        const SimdValues::Pair value = discount * result > old ? discount * result : old;
        rise = value - old > rise ? value - old : rise;
        **row++ = value[0];
        **row++ = value[1];
      }
    }
    cells += length * (tree->successors + 1);
  }
  return std::max(rise[0], rise[1]);
}

}  // namespace sekundant::odds
