// Every state that a game can reach. A state is a lane of a page: the page stands for some of its slots, and
// the lane for the rest. A shift then takes a whole page to one other, and a lane to the same lane in every
// page, so successors are found by indexing, with no hashing.
#pragma once

#include <cstdint>
#include <deque>
#include <queue>
#include <vector>

#include "engine/odds/effort.h"
#include "engine/odds/game/half.h"
#include "engine/odds/game/split.h"

namespace sekundant::odds {

using Lane = std::uint16_t;

struct Page {
  // Neighbours in `lanes` that have one shape.
  struct Run {
    int shape = 0;
    Lane begin = 0;
    Lane end = 0;
  };
  struct Link {
    int change = 0;
    std::uint32_t page = 0;
  };
  static constexpr Lane nowhere = -1;

  std::vector<Lane> lanes;   // Those that can be reached.
  std::vector<Lane> places;  // By lane: its index in `lanes`, or `nowhere`.
  std::vector<Run> runs;     // They cover the lanes that have been explored.
  std::vector<Link> links;
  bool is_waiting = false;
};

class Atlas {
 public:
  struct Spot {
    std::uint32_t page = 0;
    Lane lane = 0;
  };
  // A shift, as a change of page and a change of lane.
  struct Step {
    int of_page = -1;
    int of_lane = -1;
  };
  // The pages are too long or too empty, so the split must give up a lane slot.
  class Cramped : public std::exception {};

  Atlas(Shapes& shapes, const Split& split, const Effort& effort);

  Spot add(const Row& row);
  // Finds all that can follow the states added, and gives the pages that have new ones. Throws TooLarge.
  std::vector<std::uint32_t> explore();

  const Page& page(std::uint32_t number) const { return pages_[number]; }
  std::size_t page_count() const { return pages_.size(); }
  std::size_t states() const { return states_; }
  // As StateTable::grown().
  Row grown() const;
  const Shape& shape(const Page::Run& run) const { return shapes_[run.shape]; }
  const Tree& tree(const Page::Run& run) const { return shapes_.tree(shape(run).tree); }
  Step step(int shift) const { return steps_[shift]; }
  // By lane: the lane after the step.
  const std::vector<Lane>& lanes_after(Step step) const { return lanes_after_[step.of_lane]; }
  // Writes, by change, the pages that this one leads to. The other entries are left as they were.
  void list_neighbours(const Page& page, std::vector<std::uint32_t>& neighbours) const;

 private:
  struct Waiting {
    Row rank;  // The least goes first.
    std::uint32_t page = 0;
    bool operator<(const Waiting& other) const { return rank > other.rank; }
  };

  void expand(std::uint32_t number);
  // Fills in `neighbours_` for every shift of these runs.
  void link(std::uint32_t number, std::span<const Page::Run> runs);
  const std::vector<int>& shapes_by_lane(std::uint32_t number, std::span<const Lane> lanes);
  void sort_into_runs(Page& page, const std::vector<int>& shapes);
  Step learn_step(int shift);
  void take_step(std::span<const Lane> lanes, int change, std::uint32_t to);
  Lane checked_lane(std::uint32_t number) const;
  std::uint32_t opened(std::uint32_t page);
  void reach(std::uint32_t number, Lane lane);
  // Also tells of the progress, and stops if it is asked to.
  void keep_to_budget();

  Shapes& shapes_;
  const Effort& effort_;
  std::vector<Trend> trends_;
  std::vector<bool> is_lane_slot_;
  Half of_pages_;
  Half of_lanes_;
  std::deque<Page> pages_;
  std::vector<Step> steps_;  // By shift.
  std::vector<std::vector<Lane>> lanes_after_;
  // Pages with one signature have the same shape in each lane.
  Interner<Wholes> signatures_;
  std::vector<std::vector<int>> shapes_by_signature_;
  std::priority_queue<Waiting> waiting_;
  std::int64_t arrivals_ = 0;
  std::int64_t checks_ = 0;
  std::size_t states_ = 0;
  std::size_t cells_ = 0;
  std::size_t bytes_ = 0;

  Row row_;
  Wholes signature_;
  std::vector<Lane> sorted_;
  std::vector<int> counts_;  // By shape; all 0 between pages.
  std::vector<std::uint32_t> neighbours_;
  std::vector<int> new_changes_;
};

}  // namespace sekundant::odds
