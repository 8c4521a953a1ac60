// What can happen between one turn and the next, as a tree of rolls and choices over the states that follow.
// States that answer all the tests on the way alike share one shape, so the graph is walked once for all.
//
// A shape says what a turn adds to each slot, and not what the slots hold. If a blow takes 1 or 2 from the
// health h, and a fighter is out at 0, then the tests cut h at 2 and at 3, and there are three shapes:
//
//   h ≤ 1: both blows win     h = 2: one wins, one leads to h − 1     h ≥ 3: they lead to h − 1 and h − 2
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <unordered_map>
#include <vector>

#include "engine/odds/game/tree.h"
#include "engine/odds/graph/graph.h"

namespace sekundant::odds {

// A state's row is the graph's state, then the number of the node where it stands.
using Row = std::vector<std::int64_t>;

// How a successor's row is made: each number is kept or cleared, and then added to.
struct Shift {
  std::span<const std::int64_t> kept;  // All ones, or 0.
  std::span<const std::int64_t> added;

  // From the two, end to end.
  static Shift in(const IntegerTuple& both) {
    const std::span values(both.values);
    return {values.first(values.size() / 2), values.last(values.size() / 2)};
  }
  std::int64_t apply(std::size_t slot, std::int64_t value) const {
    return (value & kept[slot]) + added[slot];
  }
};

struct Shape {
  int tree = 0;
  std::vector<int> shifts;   // One for each successor.
  bool has_options = false;  // The state is at a choice, which is the root of the tree.
};

class Shapes {
 public:
  Shapes(Graph& graph, const Program& program, int side, std::vector<Role> roles);

  // The row before the first step of the graph.
  Row first_row() const;
  int number_of(const Row& row);
  // If two rows have one signature and are equal in the offset slots, they have one shape.
  void signature_of(const Row& row, const std::vector<bool>& is_offset_slot, IntegerTuple& signature);

  const Shape& operator[](int number) const { return shapes_[number]; }
  int size() const { return static_cast<int>(shapes_.size()); }
  // These two last until the next number_of().
  const Tree& tree(int number) const { return trees_[number]; }
  Shift shift(int number) const { return Shift::in(shifts_[number]); }
  Row successor(const Row& row, int shift) const;

  // Moves are numbered, so that a move is the same option at every choice that offers it.
  int option_at(const Node& choice, std::size_t edge);
  const std::vector<Declaration>& options() const { return options_; }
  std::size_t bytes() const { return bytes_; }

 private:
  class Builder;
  // The values at which some test changes its answer, for one sum over the state.
  struct Cuts {
    std::vector<Node::Term> terms;
    std::vector<std::int64_t> firsts;  // Ascending: each is the first value past a cut.

    std::int64_t interval_of(const Row& row) const;
  };
  // The states at one node fall into classes, by the intervals between its cuts.
  struct NodeClasses {
    std::vector<Cuts> cuts;
    Interner<IntegerTuple> classes;
    std::vector<int> shapes;    // By class.
    std::vector<Row> examples;  // By class.
    int refinements = 0;
  };

  int class_of(NodeClasses& known, const Row& row);

  Graph& graph_;
  const Program& program_;
  int side_;
  std::vector<Role> roles_;
  std::unordered_map<std::int64_t, NodeClasses> known_;  // By node.
  std::deque<Shape> shapes_;
  Interner<Tree> trees_;
  Interner<IntegerTuple> shifts_;
  std::vector<Declaration> options_;
  std::map<std::vector<Number>, int> option_numbers_;
  std::unordered_map<int, std::vector<int>> options_by_edge_;  // By node.
  IntegerTuple scratch_;
  std::size_t bytes_ = 0;
};

}  // namespace sekundant::odds
