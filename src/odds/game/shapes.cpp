#include "odds/game/shapes.h"

#include <bit>
#include <utility>

#include "text/message.h"
#include "text/problem.h"

namespace sekundant::odds {
namespace {

// Once a tree has this many terms, or this depth, the rolls and choices that are left become states.
constexpr std::size_t largest_tree = 1'000;
constexpr int deepest_tree = 12;

std::int64_t sum_over(const std::vector<Node::Term>& terms, const Row& row) {
  std::int64_t sum = 0;
  for (const Node::Term& term : terms) sum += term.factor * row[term.slot];
  return sum;
}

}  // namespace

double Tree::value(std::span<double> inputs) const {
  double* result = &inputs[first_successor + successors];
  const Term* term = terms.data();
  for (const auto [role, end] : forks) {
    const Term* last = terms.data() + end;
    double so_far = role == Role::hinders ? 1 : 0;
    if (role == Role::tactic) {
      for (; term != last; ++term) so_far += term->weight * inputs[term->input];
    } else if (role == Role::helps) {
      for (; term != last; ++term) so_far = std::max(so_far, inputs[term->input]);
    } else {
      for (; term != last; ++term) so_far = std::min(so_far, inputs[term->input]);
    }
    *result++ = so_far;
  }
  return result[-1];
}

std::uint64_t Tree::hash() const {
  std::uint64_t hash = successors;
  for (const Term& term : terms)
    hash = mix_hash(hash + term.input, std::bit_cast<std::uint64_t>(term.weight));
  return hash;
}

bool is_legal(Graph& graph, Edge& candidate, std::span<const std::int64_t> state) {
  Row copy(state.begin(), state.end());
  int ticks = 0;
  return graph.walk(candidate, copy, ticks).kind == Node::Kind::accepted;
}

class Shapes::Builder {
 public:
  // The cuts that the walk meets are added to `cuts`, unless that is null.
  Builder(Shapes& shapes, const Row& start, std::vector<Cuts>* cuts)
      : shapes_(shapes), start_(start), cuts_(cuts) {}

  Shape from_node(Node& node) { return finish(expand(node, first_place())); }
  Shape along(Edge& edge) { return finish(go(edge, first_place())); }
  bool found_cuts() const { return found_cuts_; }

 private:
  struct Place {
    Row row;
    Row kept;  // All ones where a slot is its starting value plus a constant, and 0 where it has been set.
    int depth = 0;
    bool passed_checkpoint = false;
  };

  Place first_place() const { return {start_, Row(start_.size(), -1)}; }

  Node& walk(Edge& from, Place& place) {
    for (Edge* edge = &from;;) {
      Node& node = shapes_.graph_.follow(*edge);
      for (const Update& update : edge->updates) {
        carry_out(update, place.row);
        if (!update.adds) place.kept[update.slot] = 0;
      }
      if (node.kind != Node::Kind::test) return node;
      if (cuts_ != nullptr) note_cuts(node, place);
      edge = &shapes_.graph_.edge_for(node, node.answer_in(place.row));
    }
  }

  void note_cuts(const Node& test, const Place& place) {
    std::vector<Node::Term>& terms = terms_ = test.terms;
    std::erase_if(terms, [&](const Node::Term& term) { return place.kept[term.slot] == 0; });
    if (terms.empty()) return;
    auto cuts = std::ranges::find(*cuts_, terms, &Cuts::terms);
    if (cuts == cuts_->end()) cuts = cuts_->insert(cuts, {terms});
    const std::int64_t moved = sum_over(test.terms, place.row) - sum_over(terms, start_);
    const std::int64_t answer = test.answer_in(place.row);
    for (const std::int64_t first : {answer, answer + 1}) {
      if (first <= test.question.low || first > test.question.high) continue;
      const auto at = std::ranges::lower_bound(cuts->firsts, first - moved);
      if (at != cuts->firsts.end() && *at == first - moved) continue;
      cuts->firsts.insert(at, first - moved);
      found_cuts_ = true;
    }
  }

  // Each of these gives an input of the tree. Forks count down from −1 until the successors are all known.
  std::int32_t go(Edge& edge, Place place) {
    Node& node = walk(edge, place);
    const bool has_room = tree_.terms.size() < largest_tree && place.depth < deepest_tree;
    switch (node.kind) {
      case Node::Kind::refused: throw Problem(message("odds.tactic_refused"));
      case Node::Kind::ending: return node.readings[0].offset == shapes_.side_ ? Tree::won : Tree::lost;
      case Node::Kind::checkpoint:
        if (std::exchange(place.passed_checkpoint, true)) return successor(node, place);
        return expand(node, std::move(place));
      case Node::Kind::accepted: return expand(node, std::move(place));
      default:
        const bool is_turn = node.kind == Node::Kind::choice &&
                             shapes_.program_.choices[node.choice].kind != Choice::Kind::answer;
        return is_turn || !has_room ? successor(node, place) : expand(node, std::move(place));
    }
  }

  std::int32_t expand(Node& node, Place place) {
    std::vector<Tree::Term> terms;
    if (node.kind == Node::Kind::chance) {
      ++place.depth;
      for (std::size_t i = 0; i < node.edges.size(); ++i) {
        terms.push_back({shapes_.graph_.weights()[node.first_weight + i].value, go(*node.edges[i], place)});
      }
      return fork(Role::tactic, terms);
    }
    if (node.kind == Node::Kind::choice) {
      ++place.depth;

      const Role role = shapes_.roles_[node.chooser];
      for (std::size_t i = 1; i < node.edges.size() && role != Role::tactic; ++i) {
        Place tried = place;
        Node& verdict = walk(*node.edges[i], tried);
        if (verdict.kind == Node::Kind::accepted) terms.push_back({1, expand(verdict, std::move(tried))});
      }
      if (!terms.empty()) return terms.size() == 1 ? terms[0].input : fork(role, terms);
    }
    return go(*node.edges[0], std::move(place));
  }

  std::int32_t successor(const Node& node, Place& place) {
    place.row.back() = node.number;
    place.kept.back() = 0;
    Wholes& shift = shift_;
    shift.values = place.kept;
    for (std::size_t i = 0; i < start_.size(); ++i)
      shift.values.push_back(place.row[i] - (start_[i] & place.kept[i]));
    const int known = shapes_.shifts_.size();
    const int number = shapes_.shifts_.intern(shift);
    if (number == known) shapes_.bytes_ += 64 + shift.values.size() * sizeof(std::int64_t);
    const auto [found, is_new] = successors_.try_emplace(number, Tree::first_successor + shifts_.size());
    if (is_new) shifts_.push_back(number);
    return found->second;
  }

  std::int32_t fork(Role role, const std::vector<Tree::Term>& terms) {
    tree_.terms.insert(tree_.terms.end(), terms.begin(), terms.end());
    tree_.forks.push_back({role, static_cast<std::uint32_t>(tree_.terms.size())});
    return -static_cast<std::int32_t>(tree_.forks.size());
  }

  Shape finish(std::int32_t root) {
    if (root >= 0) fork(Role::tactic, {{1, root}});
    tree_.successors = static_cast<std::int32_t>(shifts_.size());
    for (Tree::Term& term : tree_.terms) {
      if (term.input < 0) term.input = Tree::first_successor + tree_.successors - 1 - term.input;
    }
    const int known = shapes_.trees_.size();
    const int number = shapes_.trees_.intern(tree_);
    if (number == known)
      shapes_.bytes_ += 128 + tree_.terms.size() * (sizeof(Tree::Term) + sizeof(Tree::Fork));
    return {number, std::move(shifts_)};
  }

  Shapes& shapes_;
  const Row& start_;
  std::vector<Cuts>* cuts_;
  std::vector<Node::Term> terms_;
  Wholes shift_;
  bool found_cuts_ = false;
  Tree tree_;
  std::vector<int> shifts_;
  std::unordered_map<int, std::int32_t> successors_;  // By shift.
};

Shapes::Shapes(Graph& graph, const Program& program, int side, std::vector<Role> roles)
    : graph_(graph), program_(program), side_(side), roles_(std::move(roles)) {}

int Shapes::class_of(Known& known, const Row& row) {
  scratch_.values.clear();
  for (const auto& [terms, firsts] : known.cuts) {
    scratch_.values.push_back(std::ranges::upper_bound(firsts, sum_over(terms, row)) - firsts.begin());
  }
  return known.classes.intern(scratch_);
}

const Shape& Shapes::of_state(const Row& row) {
  Known& known = known_[row.back()];
  if (const int number = class_of(known, row); number < std::ssize(known.shapes)) return known.shapes[number];
  const auto bytes_of = [&](const Shape& shape) {
    return 128 + shape.shifts.size() * sizeof(int) + row.size() * sizeof(std::int64_t);
  };
  Builder builder(*this, row, &known.cuts);
  Shape shape = builder.from_node(graph_.node(static_cast<int>(row.back())));
  if (builder.found_cuts()) {
    // The classes are finer now, so their numbers mean something else.
    for (const Shape& old : std::exchange(known.shapes, {})) bytes_ -= bytes_of(old);
    known.classes = {};
    class_of(known, row);
  }
  bytes_ += bytes_of(shape);
  return known.shapes.emplace_back(std::move(shape));
}

Shape Shapes::along(Edge& edge, const Row& row) { return Builder(*this, row, nullptr).along(edge); }

void Shapes::successors(const Shape& shape, const Row& row, Row& rows) const {
  const std::size_t width = row.size();
  rows.resize(width * shape.shifts.size());
  std::int64_t* next = rows.data();
  for (const int shift : shape.shifts) {
    const std::int64_t* kept = shifts_[shift].values.data();
    for (std::size_t i = 0; i < width; ++i) *next++ = (row[i] & kept[i]) + kept[width + i];
  }
}

}  // namespace sekundant::odds
