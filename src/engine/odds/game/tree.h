// One turn as a formula: the chance to win before it, from the chances in the states that can follow.
//
// A fighter who may attack, and then wins with the chance 0.6, or may guard, has these inputs:
//
//   0: lost     1: won     2: the state after a miss     3: the state after guarding
//   4: a roll, 0.6 × [1] + 0.4 × [2]     5: his choice, max([4], [3])
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace sekundant::odds {

// What a fighter's choices do for the side whose chance to win is being worked out.
enum class Role : std::uint8_t { tactic, helps, hinders };

// A value for each of several states that share a tree, in pairs that take one vector instruction each.
struct SimdValues {
  using Pair = double __attribute__((vector_size(2 * sizeof(double))));
  static constexpr std::size_t pair_count = 8;
  static constexpr std::size_t width = 2 * pair_count;

  std::array<Pair, pair_count> pairs;
};

struct Tree {
  struct Term {
    double weight = 1;
    std::int32_t input = 0;
    std::int32_t option = 0;  // In a choice: the move, as Shapes numbers it.
    friend bool operator==(const Term&, const Term&) = default;
  };
  // A weighted sum of its terms for a roll; else the greatest or least of them.
  struct Fork {
    Role role = Role::tactic;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    friend bool operator==(const Fork&, const Fork&) = default;
  };
  static constexpr std::int32_t lost = 0;
  static constexpr std::int32_t won = 1;
  static constexpr std::int32_t first_successor = 2;

  // The inputs are those two, then the successors, then the forks. The last fork is the root.
  std::int32_t successors = 0;
  std::vector<Fork> forks;
  std::vector<Term> terms;

  std::size_t first_fork() const { return first_successor + successors; }
  std::size_t input_count() const { return first_fork() + forks.size(); }
  std::span<const Term> terms_of(const Fork& fork) const {
    return {terms.data() + fork.begin, terms.data() + fork.end};
  }

  // Fills in the inputs around the successors, and gives the root.
  double evaluate(std::span<double> inputs) const;
  const SimdValues& evaluate(std::span<SimdValues> inputs) const;
  // Of a choice, once the inputs are filled in. A tie goes to the first.
  const Term& best_term(const Fork& fork, std::span<const double> inputs) const;

  std::uint64_t hash() const;
  friend bool operator==(const Tree&, const Tree&) = default;
};

// Builds a tree from its leaves up. Equal forks become one, so all the blows that kill cost as much as one.
class TreeBuilder {
 public:
  // Each of these gives an input, to be used in later terms.
  std::int32_t add_successor() { return Tree::first_successor + tree_.successors++; }
  std::int32_t roll(std::span<Tree::Term> terms);
  std::int32_t choice(Role role, std::span<const Tree::Term> terms);

  std::size_t term_count() const { return tree_.terms.size(); }
  Tree finish(std::int32_t root) &&;

 private:
  Tree tree_;
};

}  // namespace sekundant::odds
