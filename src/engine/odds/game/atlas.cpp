#include "engine/odds/game/atlas.h"

#include <array>
#include <utility>

#include "engine/odds/solve/chain.h"

namespace sekundant::odds {
namespace {

constexpr std::uint32_t no_page = -1;
// Past this, the empty cells of a page take more memory than a page for each state would.
constexpr std::size_t most_cells_for_a_state = 128;
constexpr std::size_t free_cells = 4'000'000;
// With what the allocator adds, and what solving needs for each.
constexpr std::size_t page_bytes = sizeof(Page) + 256;
constexpr std::size_t state_bytes = 2 * sizeof(Lane) + sizeof(double);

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

Atlas::Atlas(Shapes& shapes, const Split& split, const Effort& effort)
    : shapes_(shapes),
      effort_(effort),
      trends_(split.trends),
      is_lane_slot_(flags_for(split.lane_slots, shapes.first_row().size())),
      of_pages_(slots_without(is_lane_slot_)),
      of_lanes_(split.lane_slots),
      row_(shapes.first_row()) {
  std::erase_if(trends_, [&](const Trend& trend) { return is_lane_slot_[trend.slot]; });
}

Atlas::Spot Atlas::add(const Row& row) {
  const Spot spot{opened(of_pages_.number_of(row)), checked_lane(of_lanes_.number_of(row))};
  const std::vector<Lane>& places = pages_[spot.page].places;
  if (spot.lane >= places.size() || places[spot.lane] == Page::nowhere) reach(spot.page, spot.lane);
  return spot;
}

std::vector<std::uint32_t> Atlas::explore() {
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

Row Atlas::grown() const {
  Row row(row_.size());
  of_pages_.read_grown(row);
  of_lanes_.read_grown(row);
  return row;
}

void Atlas::list_neighbours(const Page& page, std::vector<std::uint32_t>& neighbours) const {
  neighbours.resize(of_pages_.changes(), no_page);
  for (const auto& [change, to] : page.links) neighbours[change] = to;
}

void Atlas::expand(std::uint32_t number) {
  Page& page = pages_[number];
  page.is_waiting = false;
  const std::size_t first_run = page.runs.size();
  const std::size_t first = page.runs.empty() ? 0 : page.runs.back().end;
  sort_into_runs(page, shapes_by_lane(number, std::span(page.lanes).subspan(first)));
  const std::span runs = std::span(page.runs).subspan(first_run);
  link(number, runs);
  for (const Page::Run& run : runs) {
    for (const int shift : shape(run).shifts) {
      const Step step = steps_[shift];
      take_step(std::span(sorted_).subspan(run.begin - first, run.end - run.begin), step.of_lane,
                neighbours_[step.of_page]);
    }
  }
  for (const Page::Link& to : page.links) neighbours_[to.change] = no_page;
}

// The neighbours lie all over memory, so they are looked up together, and the waits overlap.
void Atlas::link(std::uint32_t number, std::span<const Page::Run> runs) {
  Page& page = pages_[number];
  list_neighbours(page, neighbours_);
  new_changes_.clear();
  for (const Page::Run& run : runs) {
    for (const int shift : shape(run).shifts) {
      const bool is_known = shift < std::ssize(steps_) && steps_[shift].of_page >= 0;
      const int change = (is_known ? steps_[shift] : learn_step(shift)).of_page;
      if (neighbours_[change] != no_page) continue;
      neighbours_[change] = number;  // For now, so that it is listed once.
      new_changes_.push_back(change);
    }
  }
  const std::span found = of_pages_.after(number, new_changes_);
  page.links.reserve(page.links.size() + found.size());
  for (std::size_t i = 0; i < found.size(); ++i) {
    neighbours_[new_changes_[i]] = opened(found[i]);
    page.links.push_back({new_changes_[i], found[i]});
    __builtin_prefetch(&pages_[found[i]].places);
  }
  bytes_ += 3 * found.size() * sizeof(Page::Link);
  for (const Page::Link& to : page.links) __builtin_prefetch(pages_[to.page].places.data());
}

const std::vector<int>& Atlas::shapes_by_lane(std::uint32_t number, std::span<const Lane> lanes) {
  of_pages_.read(number, row_);
  shapes_.sign(row_, is_lane_slot_, signature_);
  const int signature = signatures_.intern(signature_);
  if (signature == std::ssize(shapes_by_signature_)) {
    shapes_by_signature_.emplace_back();
    bytes_ += 128 + signature_.values.size() * sizeof(std::int64_t);
  }
  std::vector<int>& shapes = shapes_by_signature_[signature];
  bytes_ += (of_lanes_.size() - shapes.size()) * sizeof(int);
  shapes.resize(of_lanes_.size(), -1);
  for (const Lane lane : lanes) {
    if (shapes[lane] >= 0) continue;
    of_lanes_.read(lane, row_);
    const int known = shapes_.size();
    shapes[lane] = shapes_.number_of(row_);
    // The shapes of one page can be large enough to pass the budget by themselves.
    if (shapes_.size() > known) keep_to_budget();
  }
  return shapes;
}

// A counting sort of the lanes that have no run yet. It leaves a copy of them in `sorted_`.
void Atlas::sort_into_runs(Page& page, const std::vector<int>& shapes) {
  const std::size_t first_run = page.runs.size();
  const int first = page.runs.empty() ? 0 : page.runs.back().end;
  const std::span lanes = std::span(page.lanes).subspan(first);
  counts_.resize(shapes_.size());
  for (const Lane lane : lanes) {
    if (counts_[shapes[lane]]++ == 0) page.runs.push_back({shapes[lane]});
  }
  const std::span runs = std::span(page.runs).subspan(first_run);
  bytes_ += 2 * runs.size_bytes();
  int end = first;
  for (Page::Run& run : runs) {
    run.begin = end;
    run.end = end += std::exchange(counts_[run.shape], end);
  }
  sorted_.resize(lanes.size());
  for (const Lane lane : lanes) {
    page.places[lane] = counts_[shapes[lane]]++;
    sorted_[page.places[lane] - first] = lane;
  }
  std::ranges::copy(sorted_, lanes.begin());
  for (const Page::Run& run : runs) counts_[run.shape] = 0;
}

Atlas::Step Atlas::learn_step(int shift) {
  if (shift >= std::ssize(steps_)) steps_.resize(shift + 1);
  steps_[shift] = {of_pages_.change_of(shapes_.shift(shift)), of_lanes_.change_of(shapes_.shift(shift))};
  neighbours_.resize(of_pages_.changes(), no_page);
  lanes_after_.resize(of_lanes_.changes());
  return steps_[shift];
}

void Atlas::take_step(std::span<const Lane> lanes, int change, std::uint32_t to) {
  std::vector<Lane>& after = lanes_after_[change];
  if (after.size() < of_lanes_.size()) {
    bytes_ += 2 * (of_lanes_.size() - after.size()) * sizeof(Lane);
    after.resize(of_lanes_.size(), Page::nowhere);
  }
  const std::vector<Lane>& places = pages_[to].places;
  for (const Lane lane : lanes) {
    Lane& next = after[lane];
    if (next == Page::nowhere) next = checked_lane(of_lanes_.after(lane, std::array{change})[0]);
    if (next >= places.size() || places[next] == Page::nowhere) reach(to, next);
  }
}

Lane Atlas::checked_lane(std::uint32_t number) const {
  if (number >= Page::nowhere) throw Cramped();
  return number;
}

std::uint32_t Atlas::opened(std::uint32_t page) {
  if (page == pages_.size()) pages_.emplace_back();
  return page;
}

void Atlas::reach(std::uint32_t number, Lane lane) {
  Page& page = pages_[number];
  if (lane >= page.places.size()) {
    cells_ -= page.places.capacity();
    page.places.resize(of_lanes_.size(), Page::nowhere);
    cells_ += page.places.capacity();
  }
  page.places[lane] = page.lanes.size();
  page.lanes.push_back(lane);
  ++states_;
  if (std::exchange(page.is_waiting, true)) return;
  // In the order of the trends, a page has most of its lanes by the time that it is first explored.
  Waiting waiting{.page = number};
  of_pages_.read(number, row_);
  waiting.rank.reserve(trends_.size() + 1);
  for (const auto& [slot, direction] : trends_) waiting.rank.push_back(direction * row_[slot]);
  waiting.rank.push_back(arrivals_++);
  waiting_.push(std::move(waiting));
}

void Atlas::keep_to_budget() {
  if (++checks_ % 64 == 0) effort_.report({Progress::Stage::states, static_cast<std::int64_t>(states_)});
  if (cells_ > free_cells + most_cells_for_a_state * states_) throw Cramped();
  expect_within_budget(states_,
                       bytes_ + states_ * state_bytes + cells_ * sizeof(Lane) + pages_.size() * page_bytes +
                           of_pages_.bytes() + shapes_.bytes(),
                       effort_);
}

}  // namespace sekundant::odds
