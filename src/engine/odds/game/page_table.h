// Every state that a game can reach, stored in pages. A state's slots are split in two: the values of some
// number its page, and the values of the others number its offset within that page.
//
// Invariant: a shift changes each slot regardless of the others. So it takes all of one page to one other
// page, and it takes an offset to the same new offset in every page. With the two healths as the page, and
// the two staminas as the offset, "the first hits for 3 and spends 1" is:
//
//   page    (20, 20) -> (20, 17)   hashed once for the whole page, and kept in Page::links
//   offset  (5, 4)   -> (4, 4)     hashed once for all pages, and kept in offsets_after()
//
// A successor's value is then values[next page][indices[next offset]]: two array reads, and no hashing.
#pragma once

#include <cstdint>
#include <deque>
#include <queue>
#include <vector>

#include "engine/odds/effort.h"
#include "engine/odds/game/projection.h"
#include "engine/odds/game/split.h"

namespace sekundant::odds {

using Offset = std::uint16_t;

struct Page {
  // Neighbours in `offsets` that have one shape.
  struct ShapeGroup {
    int shape = 0;
    Offset begin = 0;
    Offset end = 0;
  };
  struct Link {
    int change = 0;
    std::uint32_t page = 0;
  };
  static constexpr Offset nowhere = -1;

  std::vector<Offset> offsets;     // Those that can be reached.
  std::vector<Offset> indices;     // By offset: its index in `offsets`, or `nowhere`.
  std::vector<ShapeGroup> groups;  // They cover the offsets that have been explored.
  std::vector<Link> links;
  bool is_waiting = false;
};

class PageTable {
 public:
  struct Location {
    std::uint32_t page = 0;
    Offset offset = 0;
  };
  // A shift, as a change of page and a change of offset.
  struct SplitShift {
    int page_change = -1;
    int offset_change = -1;
  };
  // The pages are too long or too empty, so the split must give up an offset slot.
  class BadSplit : public std::exception {};

  PageTable(Shapes& shapes, const Split& split, const Effort& effort);

  Location add(const Row& row);
  // Finds all that can follow the states added, and gives the pages that have new ones. Throws TooLarge.
  std::vector<std::uint32_t> explore();

  const Page& page(std::uint32_t number) const { return pages_[number]; }
  std::size_t page_count() const { return pages_.size(); }
  std::size_t states() const { return states_; }
  // As StateTable::grown().
  Row grown() const;
  const Shape& shape(const Page::ShapeGroup& group) const { return shapes_[group.shape]; }
  const Tree& tree(const Page::ShapeGroup& group) const { return shapes_.tree(shape(group).tree); }
  SplitShift split_shift(int shift) const { return split_shifts_[shift]; }
  // By offset: the offset after the shift.
  const std::vector<Offset>& offsets_after(SplitShift split) const {
    return offsets_after_[split.offset_change];
  }
  // Writes, by change, the pages that this one leads to. The other entries are left as they were.
  void list_neighbours(const Page& page, std::vector<std::uint32_t>& neighbours) const;

 private:
  struct QueuedPage {
    Row rank;  // The least goes first.
    std::uint32_t page = 0;
    bool operator<(const QueuedPage& other) const { return rank > other.rank; }
  };

  void expand(std::uint32_t number);
  // Fills in `neighbours_` for every shift of these groups.
  void link(std::uint32_t number, std::span<const Page::ShapeGroup> groups);
  const std::vector<int>& shapes_by_offset(std::uint32_t number, std::span<const Offset> offsets);
  void group_by_shape(Page& page, const std::vector<int>& shapes);
  SplitShift split_shift_anew(int shift);
  void reach_all(std::span<const Offset> offsets, int change, std::uint32_t to);
  Offset checked_offset(std::uint32_t number) const;
  std::uint32_t opened(std::uint32_t page);
  void reach(std::uint32_t number, Offset offset);
  // Also tells of the progress, and stops if it is asked to.
  void keep_to_budget();

  Shapes& shapes_;
  const Effort& effort_;
  std::vector<Trend> trends_;
  std::vector<bool> is_offset_slot_;
  Projection page_part_;
  Projection offset_part_;
  std::deque<Page> pages_;
  std::vector<SplitShift> split_shifts_;  // By shift.
  std::vector<std::vector<Offset>> offsets_after_;
  // Pages with one signature have the same shape in each offset.
  Interner<IntegerTuple> signatures_;
  std::vector<std::vector<int>> shapes_by_signature_;
  std::priority_queue<QueuedPage> waiting_;
  std::int64_t arrivals_ = 0;
  std::int64_t checks_ = 0;
  std::size_t states_ = 0;
  std::size_t cells_ = 0;
  std::size_t bytes_ = 0;

  Row row_;
  IntegerTuple signature_;
  std::vector<Offset> sorted_;
  std::vector<int> counts_;  // By shape; all 0 between pages.
  std::vector<std::uint32_t> neighbours_;
  std::vector<int> new_changes_;
};

}  // namespace sekundant::odds
