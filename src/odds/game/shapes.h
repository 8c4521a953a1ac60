// What can happen between one turn and the next, as a tree of rolls and choices over the states that follow.
// States that answer all the tests on the way alike share one shape, so the graph is walked once for them
// all.
#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "odds/graph/graph.h"

namespace sekundant::odds {

// What a fighter's choices do for the side whose chance to win is being worked out.
enum class Role : std::uint8_t { tactic, helps, hinders };

// A state's row is the graph's state, then the number of the node where it stands.
using Row = std::vector<std::int64_t>;

struct Tree {
  struct Term {
    double weight = 1;
    std::int32_t input = 0;
    friend bool operator==(const Term&, const Term&) = default;
  };
  // A weighted sum of its terms for a roll; else the greatest or least of them.
  struct Fork {
    Role role = Role::tactic;
    std::uint32_t end = 0;  // Of its terms.
    friend bool operator==(const Fork&, const Fork&) = default;
  };
  static constexpr std::int32_t lost = 0;
  static constexpr std::int32_t won = 1;
  static constexpr std::int32_t first_successor = 2;

  // The inputs are those two, then the successors, then the forks. The last fork is the root.
  std::int32_t successors = 0;
  std::vector<Fork> forks;
  std::vector<Term> terms;

  std::size_t input_count() const { return first_successor + successors + forks.size(); }
  // The inputs are filled in up to the forks.
  double value(std::span<double> inputs) const;
  std::uint64_t hash() const;
  friend bool operator==(const Tree&, const Tree&) = default;
};

struct Shape {
  int tree = 0;
  std::vector<int> shifts;  // One for each successor.
};

// Whether a candidate of a choice may be played in this state.
bool is_legal(Graph& graph, Edge& candidate, std::span<const std::int64_t> state);

class Shapes {
 public:
  Shapes(Graph& graph, const Program& program, int side, std::vector<Role> roles);

  // The reference lasts until the next call.
  const Shape& of_state(const Row& row);
  Shape along(Edge& edge, const Row& row);

  const Tree& tree(int number) const { return trees_[number]; }
  // The rows of the states that follow, end to end.
  void successors(const Shape& shape, const Row& row, Row& rows) const;
  std::size_t bytes() const { return bytes_; }

 private:
  class Builder;
  // The values at which some test changes its answer, for one sum over the state.
  struct Cuts {
    std::vector<Node::Term> terms;
    std::vector<std::int64_t> firsts;  // Ascending: each is the first value past a cut.
  };
  struct Known {
    std::vector<Cuts> cuts;
    Interner<Wholes> classes;
    std::vector<Shape> shapes;  // By class.
  };

  int class_of(Known& known, const Row& row);

  Graph& graph_;
  const Program& program_;
  int side_;
  std::vector<Role> roles_;
  std::unordered_map<std::int64_t, Known> known_;  // By node.
  Interner<Tree> trees_;
  // For each number of a row, a mask that keeps it or not; then what is added to each.
  Interner<Wholes> shifts_;
  Wholes scratch_;
  std::size_t bytes_ = 0;
};

}  // namespace sekundant::odds
