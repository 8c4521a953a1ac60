#include "engine/odds/game/shapes.h"

#include <memory_resource>
#include <utility>

#include "base/text/message.h"
#include "base/text/problem.h"

namespace sekundant::odds {
namespace {

// Once a tree has this many terms, or this depth, the rolls and choices that are left become states.
constexpr std::size_t largest_tree = 1'000;
constexpr int deepest_tree = 12;

constexpr std::int64_t no_node = -1;

std::int64_t sum_over(const std::vector<Node::Term>& terms, std::span<const std::int64_t> row) {
  std::int64_t sum = 0;
  for (const Node::Term& term : terms) sum += term.factor * row[term.slot];
  return sum;
}

}  // namespace

class Shapes::Builder {
 public:
  // The cuts that the walk meets are added to `cuts`.
  Builder(Shapes& shapes, const Row& start, std::vector<Cuts>& cuts)
      : shapes_(shapes), graph_(shapes.graph_), start_(start), cuts_(cuts) {}

  Shape build() {
    PathState path = new_path();
    std::ranges::copy(start_, path.row.begin());
    std::ranges::fill(path.kept, -1);
    Node* node = start_.back() == no_node ? nullptr : &graph_.node(static_cast<int>(start_.back()));
    const std::int32_t root = node == nullptr ? go(graph_.start(), path) : expand(*node, path);
    const Tree tree = std::move(tree_).finish(root);
    const int known = shapes_.trees_.size();
    shape_.tree = shapes_.trees_.intern(tree);
    if (shape_.tree == known) shapes_.bytes_ += 128 + 2 * tree.terms.size() * sizeof(Tree::Term);
    return std::move(shape_);
  }
  bool found_cuts() const { return found_cuts_; }

 private:
  struct PathState {
    State row;
    State kept;  // All ones where a slot is its starting value plus a constant, and 0 where it has been set.
    int depth = 0;
    bool passed_checkpoint = false;
  };

  PathState new_path() {
    const std::size_t width = start_.size();
    auto* numbers = std::pmr::polymorphic_allocator<std::int64_t>(&memory_).allocate(2 * width);
    return {{numbers, width}, {numbers + width, width}};
  }

  // The branches of a fork reuse one PathState, one after another.
  static PathState& branch(const PathState& from, PathState& to) {
    std::copy_n(from.row.data(), 2 * from.row.size(), to.row.data());
    to.depth = from.depth + 1;
    to.passed_checkpoint = from.passed_checkpoint;
    return to;
  }

  Node& walk(Edge& from, PathState& path) {
    constexpr double walk_work = 100;
    graph_.spend(walk_work);
    for (Edge* edge = &from;;) {
      Node& node = graph_.follow(*edge);
      for (const Update& update : edge->updates) {
        carry_out(update, path.row);
        if (!update.adds) path.kept[update.slot] = 0;
      }
      if (node.kind != Node::Kind::test) return node;
      const std::int64_t answer = node.answer_in(path.row);
      note_cuts(node, answer, path);
      edge = &graph_.edge_for(node, answer);
    }
  }

  void note_cuts(const Node& test, std::int64_t answer, const PathState& path) {
    terms_.clear();
    for (const Node::Term& term : test.terms) {
      if (path.kept[term.slot] != 0) terms_.push_back(term);
    }
    if (terms_.empty()) return;
    auto cuts = std::ranges::find(cuts_, terms_, &Cuts::terms);
    if (cuts == cuts_.end()) {
      cuts = cuts_.insert(cuts, {terms_});
      found_cuts_ = true;
    }
    const std::int64_t moved = sum_over(test.terms, path.row) - sum_over(terms_, start_);
    for (const std::int64_t first : {answer, answer + 1}) {
      if (first <= test.question.low || first > test.question.high) continue;
      const auto at = std::ranges::lower_bound(cuts->firsts, first - moved);
      if (at != cuts->firsts.end() && *at == first - moved) continue;
      cuts->firsts.insert(at, first - moved);
      found_cuts_ = true;
    }
  }

  // Each of these gives an input of the tree.
  std::int32_t go(Edge& edge, PathState& path) {
    Node& node = walk(edge, path);
    const bool has_room = tree_.term_count() < largest_tree && path.depth < deepest_tree;
    switch (node.kind) {
      case Node::Kind::refused: throw Problem(message("odds.tactic_refused"));
      case Node::Kind::ending: return node.readings[0].constant == shapes_.side_ ? Tree::won : Tree::lost;
      case Node::Kind::checkpoint:
        return std::exchange(path.passed_checkpoint, true) ? successor(node, path) : expand(node, path);
      case Node::Kind::accepted: return expand(node, path);
      default:
        const bool is_turn = node.kind == Node::Kind::choice &&
                             shapes_.program_.choices[node.choice].kind != Choice::Kind::answer;
        return is_turn || !has_room ? successor(node, path) : expand(node, path);
    }
  }

  std::int32_t expand(Node& node, PathState& path) {
    if (node.kind != Node::Kind::chance && node.kind != Node::Kind::choice) return go(*node.edges[0], path);
    PathState next = new_path();
    std::pmr::vector<Tree::Term> terms(&memory_);
    terms.reserve(node.edges.size());
    if (node.kind == Node::Kind::chance) {
      for (std::size_t i = 0; i < node.edges.size(); ++i) {
        const double chance = graph_.weights()[node.first_weight + i].value;
        terms.push_back({chance, go(*node.edges[i], branch(path, next))});
      }
      return tree_.roll(terms);
    }
    const Role role = shapes_.roles_[node.chooser];
    for (std::size_t i = 1; i < node.edges.size() && role != Role::tactic; ++i) {
      Node& verdict = walk(*node.edges[i], branch(path, next));
      if (verdict.kind != Node::Kind::accepted) continue;
      terms.push_back({1, expand(verdict, next), shapes_.option_at(node, i)});
    }
    if (terms.empty()) return go(*node.edges[0], branch(path, next));
    if (path.depth == 0 && node.number == start_.back()) shape_.has_options = true;
    return tree_.choice(role, terms);
  }

  std::int32_t successor(const Node& node, PathState& path) {
    path.row.back() = node.number;
    path.kept.back() = 0;
    std::vector<std::int64_t>& values = shapes_.scratch_.values;
    values.assign(path.kept.begin(), path.kept.end());
    for (std::size_t i = 0; i < start_.size(); ++i)
      values.push_back(path.row[i] - (start_[i] & path.kept[i]));
    const int known = shapes_.shifts_.size();
    const int shift = shapes_.shifts_.intern(shapes_.scratch_);
    if (shift == known) shapes_.bytes_ += 64 + values.size() * sizeof(std::int64_t);
    const auto [found, is_new] = successors_.try_emplace(shift);
    if (is_new) {
      shape_.shifts.push_back(shift);
      found->second = tree_.add_successor();
    }
    return found->second;
  }

  Shapes& shapes_;
  Graph& graph_;
  const Row& start_;
  std::vector<Cuts>& cuts_;
  std::pmr::monotonic_buffer_resource memory_{16'384};
  std::pmr::unordered_map<int, std::int32_t> successors_{&memory_};  // By shift.
  std::vector<Node::Term> terms_;
  bool found_cuts_ = false;
  TreeBuilder tree_;
  Shape shape_;
};

Shapes::Shapes(Graph& graph, const Program& program, int side, std::vector<Role> roles)
    : graph_(graph), program_(program), side_(side), roles_(std::move(roles)) {}

Row Shapes::first_row() const {
  Row row = graph_.first_state();
  row.push_back(no_node);
  return row;
}

std::int64_t Shapes::Cuts::interval_of(const Row& row) const {
  return std::ranges::upper_bound(firsts, sum_over(terms, row)) - firsts.begin();
}

int Shapes::class_of(NodeClasses& known, const Row& row) {
  scratch_.values.clear();
  for (const Cuts& cuts : known.cuts) scratch_.values.push_back(cuts.interval_of(row));
  return known.classes.intern(scratch_);
}

int Shapes::number_of(const Row& row) {
  NodeClasses& known = known_[row.back()];
  if (const int number = class_of(known, row); number < std::ssize(known.shapes)) return known.shapes[number];
  Builder builder(*this, row, known.cuts);
  known.shapes.push_back(size());
  known.examples.push_back(row);
  const Shape& shape = shapes_.emplace_back(builder.build());
  bytes_ += 256 + 3 * shape.shifts.size() * sizeof(int) + 2 * row.size() * sizeof(std::int64_t);
  if (builder.found_cuts()) {
    // The classes are finer now. Each shape still holds for the class of the row that it was built from.
    ++known.refinements;
    known.classes = {};
    for (const Row& example : known.examples) class_of(known, example);
  }
  return known.shapes.back();
}

void Shapes::signature_of(const Row& row, const std::vector<bool>& is_offset_slot, IntegerTuple& signature) {
  const NodeClasses& known = known_[row.back()];
  signature.values = {row.back(), known.refinements};
  for (const Cuts& cuts : known.cuts) {
    std::int64_t fixed_part = 0;
    bool has_offset_slot = false;
    for (const auto& [slot, factor] : cuts.terms) {
      has_offset_slot = has_offset_slot || is_offset_slot[slot];
      if (!is_offset_slot[slot]) fixed_part += factor * row[slot];
    }
    signature.values.push_back(has_offset_slot ? fixed_part : cuts.interval_of(row));
  }
}

Row Shapes::successor(const Row& row, int shift) const {
  const Shift change = this->shift(shift);
  Row next(row.size());
  for (std::size_t slot = 0; slot < row.size(); ++slot) next[slot] = change.apply(slot, row[slot]);
  return next;
}

int Shapes::option_at(const Node& choice, std::size_t edge) {
  std::vector<int>& numbers = options_by_edge_[choice.number];
  while (numbers.size() < edge) {
    const auto& [move, arguments] = choice.candidates[numbers.size()];
    std::vector<Number> key{choice.chooser, move};
    for (const Value& argument : arguments) key.insert(key.end(), {argument.given ? 1 : 0, argument.number});
    const auto [found, is_new] = option_numbers_.try_emplace(key, options_.size());
    if (is_new) options_.push_back({choice.chooser, move, arguments});
    numbers.push_back(found->second);
  }
  return numbers[edge - 1];
}

}  // namespace sekundant::odds
