#include "engine/odds/game/sweep.h"

namespace sekundant::odds {
namespace {

// A win a turn later is worth this much. Of two moves that both keep the win, the one that gets on with it
// then comes out ahead, so the best moves never go round in circles. It costs 1e-13 of precision a turn.
constexpr double patience = 1 - 1e-13;
constexpr std::size_t width = Bundle::width;

}  // namespace

void Sweep::prepare(const Atlas& atlas, std::uint32_t page, std::size_t first, Values& values) {
  batches_.clear();
  cells_.clear();
  work_ = 0;
  atlas.list_neighbours(atlas.page(page), neighbours_);
  const std::vector<Page::Run>& all = atlas.page(page).runs;
  std::vector<Page::Run> runs(std::ranges::lower_bound(all, first, {}, &Page::Run::begin), all.end());
  const auto tree_of = [&](const Page::Run& run) { return atlas.shape(run).tree; };
  std::ranges::sort(runs, {}, tree_of);
  for (auto begin = runs.begin(); begin != runs.end();) {
    const auto end =
        std::find_if(begin, runs.end(), [&](auto run) { return tree_of(run) != tree_of(*begin); });
    add_batch(atlas, page, {begin, end}, values);
    begin = end;
  }
}

void Sweep::add_batch(const Atlas& atlas, std::uint32_t page, std::span<const Page::Run> runs,
                      Values& values) {
  const Tree& tree = atlas.tree(runs[0]);
  std::size_t count = 0;
  for (const Page::Run& run : runs) count += run.end - run.begin;
  const std::size_t length = (count + width - 1) / width * width;
  batches_.push_back({&tree, length});
  inputs_.resize(std::max(inputs_.size(), tree.input_count()));
  work_ += length * (4 + tree.successors + 0.5 * tree.terms.size());

  const std::size_t first_cell = cells_.size();
  cells_.resize(first_cell + length * (tree.successors + 1));
  double** column = &cells_[first_cell];
  for (const Page::Run& run : runs) {
    const auto lanes = std::span(atlas.page(page).lanes).subspan(run.begin, run.end - run.begin);
    double** row = column;
    for (const int shift : atlas.shape(run).shifts) {
      const Atlas::Step step = atlas.step(shift);
      const std::uint32_t to = neighbours_[step.of_page];
      const Lane* after = atlas.lanes_after(step).data();
      const Lane* places = atlas.page(to).places.data();
      double* there = values[to].data();
      for (std::size_t i = 0; i < lanes.size(); ++i) row[i] = there + places[after[lanes[i]]];
      row += length;
    }
    for (std::size_t i = 0; i < lanes.size(); ++i) row[i] = &values[page][run.begin + i];
    column += lanes.size();
  }
  // The last state is repeated to fill the last bundle.
  for (std::size_t row = first_cell; row < cells_.size(); row += length) {
    std::fill_n(&cells_[row] + count, length - count, cells_[row + count - 1]);
  }
}

double Sweep::run() {
  Bundle::Pair rise{};
  double* const* cells = cells_.data();
  for (const auto [tree, length] : batches_) {
    for (std::size_t first = 0; first < length; first += width) {
      double* const* row = cells + first;
      for (Bundle& input : std::span(inputs_).subspan(Tree::first_successor, tree->successors)) {
#pragma GCC unroll 8
        for (std::size_t i = 0; i < width; i += 2) input.pairs[i / 2] = Bundle::Pair{*row[i], *row[i + 1]};
        row += length;
      }
      for (const Bundle::Pair result : tree->evaluate(inputs_).pairs) {
        const Bundle::Pair old{*row[0], *row[1]};
        const Bundle::Pair value = patience * result > old ? patience * result : old;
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
