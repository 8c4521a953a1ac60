#include "engine/odds/game/page_table.h"

#include <array>
#include <utility>

#include "engine/odds/solve/chain.h"

namespace sekundant::odds {
namespace {

constexpr std::uint32_t no_page = -1;
// Past this, the empty cells of a page take more memory than a page for each state would.
constexpr std::uint64_t most_cells_for_a_state = 128;
constexpr std::size_t free_cells = 4'000'000;
// With what the allocator adds, and what solving needs for each.
constexpr std::size_t page_bytes = sizeof(Page) + 256;
constexpr std::size_t state_bytes = 2 * sizeof(Offset) + sizeof(double);

std::vector<bool> flags_for(const std::vector<std::size_t>& slots, std::size_t width) {
  std::vector<bool> flags(width);
  for (const std::size_t slot : slots) flags[slot] = true;
  return flags;
}

std::vector<std::size_t> slots_without(const std::vector<bool>& flags) {
  std::vector<std::size_t> slots;
  for (std::size_t slot = 0; slot < flags.size(); ++slot) {
    if (!flags[slot]) slots.push_back(slot);
  }
  return slots;
}

}  // namespace

PageTable::PageTable(Shapes& shapes, const Split& split, const Effort& effort)
    : shapes_(shapes),
      effort_(effort),
      trends_(split.trends),
      is_offset_slot_(flags_for(split.offset_slots, shapes.first_row().size())),
      page_part_(slots_without(is_offset_slot_)),
      offset_part_(split.offset_slots),
      row_(shapes.first_row()) {
  std::erase_if(trends_, [&](const Trend& trend) { return is_offset_slot_[trend.slot]; });
}

PageTable::Location PageTable::add(const Row& row) {
  const Location location{opened(page_part_.number_of(row)), checked_offset(offset_part_.number_of(row))};
  const std::vector<Offset>& indices = pages_[location.page].indices;
  if (location.offset >= indices.size() || indices[location.offset] == Page::nowhere)
    reach(location.page, location.offset);
  return location;
}

std::vector<std::uint32_t> PageTable::explore() {
  std::vector<std::uint32_t> explored;
  while (!waiting_.empty()) {
    explored.push_back(waiting_.top().page);
    waiting_.pop();
    expand(explored.back());
    keep_to_budget();
  }
  std::ranges::sort(explored);
  explored.erase(std::ranges::unique(explored).begin(), explored.end());
  return explored;
}

Row PageTable::grown() const {
  Row row(row_.size());
  page_part_.read_grown(row);
  offset_part_.read_grown(row);
  return row;
}

void PageTable::list_neighbours(const Page& page, std::vector<std::uint32_t>& neighbours) const {
  neighbours.resize(page_part_.changes(), no_page);
  for (const auto& [change, to] : page.links) neighbours[change] = to;
}

void PageTable::expand(std::uint32_t number) {
  Page& page = pages_[number];
  page.is_waiting = false;
  const std::size_t first_group = page.groups.size();
  const std::size_t first = page.groups.empty() ? 0 : page.groups.back().end;
  group_by_shape(page, shapes_by_offset(number, std::span(page.offsets).subspan(first)));
  const std::span groups = std::span(page.groups).subspan(first_group);
  link(number, groups);
  for (const Page::ShapeGroup& group : groups) {
    for (const int shift : shape(group).shifts) {
      const SplitShift split = split_shifts_[shift];
      reach_all(std::span(sorted_).subspan(group.begin - first, group.end - group.begin), split.offset_change,
                neighbours_[split.page_change]);
    }
  }
  for (const Page::Link& to : page.links) neighbours_[to.change] = no_page;
}

// The neighbours lie all over memory, so they are looked up together, and the waits overlap.
void PageTable::link(std::uint32_t number, std::span<const Page::ShapeGroup> groups) {
  Page& page = pages_[number];
  list_neighbours(page, neighbours_);
  new_changes_.clear();
  for (const Page::ShapeGroup& group : groups) {
    for (const int shift : shape(group).shifts) {
      const bool is_known = shift < std::ssize(split_shifts_) && split_shifts_[shift].page_change >= 0;
      const int change = (is_known ? split_shifts_[shift] : split_shift_anew(shift)).page_change;
      if (neighbours_[change] != no_page) continue;
      neighbours_[change] = number;  // A placeholder, so that the change is listed once.
      new_changes_.push_back(change);
    }
  }
  const std::span found = page_part_.after(number, new_changes_);
  page.links.reserve(page.links.size() + found.size());
  for (std::size_t i = 0; i < found.size(); ++i) {
    neighbours_[new_changes_[i]] = opened(found[i]);
    page.links.push_back({new_changes_[i], found[i]});
    __builtin_prefetch(&pages_[found[i]].indices);
  }
  bytes_ += 3 * found.size() * sizeof(Page::Link);
  for (const Page::Link& to : page.links) __builtin_prefetch(pages_[to.page].indices.data());
}

const std::vector<int>& PageTable::shapes_by_offset(std::uint32_t number, std::span<const Offset> offsets) {
  page_part_.read(number, row_);
  shapes_.signature_of(row_, is_offset_slot_, signature_);
  const int signature = signatures_.intern(signature_);
  if (signature == std::ssize(shapes_by_signature_)) {
    shapes_by_signature_.emplace_back();
    bytes_ += 128 + signature_.values.size() * sizeof(std::int64_t);
  }
  std::vector<int>& shapes = shapes_by_signature_[signature];
  bytes_ += (offset_part_.size() - shapes.size()) * sizeof(int);
  shapes.resize(offset_part_.size(), -1);
  for (const Offset offset : offsets) {
    if (shapes[offset] >= 0) continue;
    offset_part_.read(offset, row_);
    const int known = shapes_.size();
    shapes[offset] = shapes_.number_of(row_);
    // The shapes of one page can be large enough to pass the budget by themselves.
    if (shapes_.size() > known) keep_to_budget();
  }
  return shapes;
}

// A counting sort of the offsets that have no group yet. It leaves a copy of them in `sorted_`.
void PageTable::group_by_shape(Page& page, const std::vector<int>& shapes) {
  const std::size_t first_group = page.groups.size();
  const int first = page.groups.empty() ? 0 : page.groups.back().end;
  const std::span offsets = std::span(page.offsets).subspan(first);
  counts_.resize(shapes_.size());
  for (const Offset offset : offsets) {
    if (counts_[shapes[offset]]++ == 0) page.groups.push_back({shapes[offset]});
  }
  const std::span groups = std::span(page.groups).subspan(first_group);
  bytes_ += 2 * groups.size_bytes();
  int end = first;
  for (Page::ShapeGroup& group : groups) {
    group.begin = end;
    group.end = end += std::exchange(counts_[group.shape], end);
  }
  sorted_.resize(offsets.size());
  for (const Offset offset : offsets) {
    page.indices[offset] = counts_[shapes[offset]]++;
    sorted_[page.indices[offset] - first] = offset;
  }
  std::ranges::copy(sorted_, offsets.begin());
  for (const Page::ShapeGroup& group : groups) counts_[group.shape] = 0;
}

PageTable::SplitShift PageTable::split_shift_anew(int shift) {
  if (shift >= std::ssize(split_shifts_)) split_shifts_.resize(shift + 1);
  split_shifts_[shift] = {page_part_.change_of(shapes_.shift(shift)),
                          offset_part_.change_of(shapes_.shift(shift))};
  neighbours_.resize(page_part_.changes(), no_page);
  offsets_after_.resize(offset_part_.changes());
  return split_shifts_[shift];
}

void PageTable::reach_all(std::span<const Offset> offsets, int change, std::uint32_t to) {
  std::vector<Offset>& after = offsets_after_[change];
  if (after.size() < offset_part_.size()) {
    bytes_ += 2 * (offset_part_.size() - after.size()) * sizeof(Offset);
    after.resize(offset_part_.size(), Page::nowhere);
  }
  const std::vector<Offset>& indices = pages_[to].indices;
  for (const Offset offset : offsets) {
    Offset& next = after[offset];
    if (next == Page::nowhere) next = checked_offset(offset_part_.after(offset, std::array{change})[0]);
    if (next >= indices.size() || indices[next] == Page::nowhere) reach(to, next);
  }
}

Offset PageTable::checked_offset(std::uint32_t number) const {
  if (number >= Page::nowhere) throw BadSplit();
  return number;
}

std::uint32_t PageTable::opened(std::uint32_t page) {
  if (page == pages_.size()) pages_.emplace_back();
  return page;
}

void PageTable::reach(std::uint32_t number, Offset offset) {
  Page& page = pages_[number];
  if (offset >= page.indices.size()) {
    cells_ -= page.indices.capacity();
    page.indices.resize(offset_part_.size(), Page::nowhere);
    cells_ += page.indices.capacity();
  }
  page.indices[offset] = page.offsets.size();
  page.offsets.push_back(offset);
  ++states_;
  if (std::exchange(page.is_waiting, true)) return;
  // In the order of the trends, a page has most of its offsets by the time that it is first explored.
  QueuedPage waiting{.page = number};
  page_part_.read(number, row_);
  waiting.rank.reserve(trends_.size() + 1);
  for (const auto& [slot, direction] : trends_) waiting.rank.push_back(direction * row_[slot]);
  waiting.rank.push_back(arrivals_++);
  waiting_.push(std::move(waiting));
}

void PageTable::keep_to_budget() {
  if (++checks_ % 64 == 0) effort_.report({Progress::Stage::states, static_cast<std::int64_t>(states_)});
  if (cells_ > free_cells + most_cells_for_a_state * states_) throw BadSplit();
  expect_within_budget(states_,
                       bytes_ + states_ * state_bytes + cells_ * sizeof(Offset) + pages_.size() * page_bytes +
                           page_part_.bytes() + shapes_.bytes(),
                       effort_);
}

}  // namespace sekundant::odds
