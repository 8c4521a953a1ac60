#include "engine/odds/sample/tables.h"

#include <cmath>
#include <utility>

#include "base/text/message.h"

namespace sekundant::odds {
namespace {

// Specialising the tables pays only if they stay near the processor's caches, and if enough fights
// use them.
std::size_t steps_worth_making(std::int64_t fights) {
  return std::min<std::int64_t>(10'000 + fights / 4, 120'000);
}

// A test of an exact value gets steps for so many values on each side of the first one met.
constexpr std::int64_t answers_around = 16;
// A fight that needs neither dice nor tests must still have its length checked.
constexpr int longest_shortcut = 256;

template <typename Narrow>
Narrow narrowed(std::int64_t value) {
  if (!std::in_range<Narrow>(value)) throw TooLarge(message("odds.rules_too_tangled"));
  return static_cast<Narrow>(value);
}

}  // namespace

Tables::Tables(SharedGraph& shared, const Program& program, Method method, std::int64_t fights,
               std::size_t most_bytes)
    : shared_(shared) {
  const std::scoped_lock lock(shared_.mutex);
  Graph& graph = shared_.graph;
  first_state_ = graph.first_state();
  is_specialised_.assign(first_state_.size(), method != Method::tables ? 1 : 0);
  if (method == Method::turn_order) {
    const std::vector<Reading>& readings = graph.plain_readings();
    const std::size_t shared_from = readings.size() - program.shared_pools.size();
    for (std::size_t i = 1; i < readings.size(); ++i) {
      if (i >= shared_from || (i - 1) % (program.pools.size() + 1) != 0)
        is_specialised_[readings[i].slot] = 0;
    }
  }
  for (Slot slot = 0; slot < std::ssize(first_state_); ++slot) {
    if (is_specialised_[slot] != 0) specialised_slots_.push_back(slot);
  }
  most_steps_ =
      most_bytes / (2 * (sizeof(Step) + sizeof(Origin)) + specialised_slots_.size() * sizeof(std::int64_t));
  if (method != Method::tables) most_steps_ = std::min(most_steps_, steps_worth_making(fights));
  first_state_.push_back(0);
  add_steps(1, {.known = known_in(first_state_), .edge = &graph.start()});
}

int Tables::known_in(std::span<const std::int64_t> state) {
  scratch_.values.clear();
  for (const Slot slot : specialised_slots_) scratch_.values.push_back(state[slot]);
  return known_.intern(scratch_);
}

void Tables::complete(std::uint32_t step, State state) const {
  const std::int64_t* value = known_[origins_[step].known].values.data();
  for (const Slot slot : specialised_slots_) state[slot] = *value++;
}

std::uint32_t Tables::add_steps(std::size_t count, const Origin& origin) {
  if (steps_.size() + count > most_steps_) throw TablesFull();
  steps_.resize(steps_.size() + count);
  origins_.resize(steps_.size(), origin);
  return steps_.size() - count;
}

Step Tables::step_to(std::uint32_t next) const {
  const auto spare = narrowed<std::uint16_t>(std::ssize(first_state_) - 1);
  return {.elapsed = 0, .next = next, .target = spare, .first = spare, .second = spare};
}

void Tables::make(std::uint32_t step, State state) {
  const std::scoped_lock lock(shared_.mutex);
  Graph& graph = shared_.graph;
  const Origin origin = origins_[step];
  example_state_.assign(state.begin(), state.end());
  complete(step, example_state_);
  if (origin.kind == Origin::Kind::further_answers) {
    const Step further = add_test(*origin.node, origin.known);
    steps_[step] = further;
    return;
  }

  // Go on as far as the specialised slots decide, and gather what happens to the others.
  Edge* edge = origin.kind == Origin::Kind::edge ? origin.edge : &graph.edge_for(*origin.node, origin.answer);
  std::vector<Update> updates;
  std::uint64_t elapsed = 0;
  Node* node = nullptr;
  for (int checkpoints = 0; edge != nullptr;) {
    node = &graph.follow(*edge);
    elapsed += edge->ticks * Step::tick;
    for (const Update& update : edge->updates) {
      carry_out(update, example_state_);
      if (is_specialised_[update.slot] == 0) updates.push_back(update);
    }
    edge = nullptr;
    const auto is_known = [&](const Node::Term& term) { return is_specialised_[term.slot] != 0; };
    if (node->kind == Node::Kind::checkpoint) {
      ++elapsed;
      if (++checkpoints < longest_shortcut) edge = node->edges[0];
    } else if (node->kind == Node::Kind::test && std::ranges::all_of(node->terms, is_known)) {
      edge = &graph.edge_for(*node, node->answer_in(example_state_));
    }
  }

  const Step last = entrance(*node, known_in(example_state_));
  const std::size_t extra = updates.empty() ? 0 : updates.size() - 1;
  const std::uint32_t chain = add_steps(extra, origin);
  for (std::size_t i = 0; i <= extra; ++i) {
    Step made = i == extra ? last : step_to(chain + i);
    if (i == 0) made.elapsed = elapsed;
    if (i < updates.size()) {
      made.target = updates[i].slot;
      made.keep = updates[i].adds ? -1 : 0;
      made.amount = narrowed<std::int32_t>(updates[i].amount);
    }
    steps_[i == 0 ? step : chain + i - 1] = made;
  }
}

Step Tables::entrance(Node& node, int known) {
  const std::uint64_t key = std::uint64_t{1} * node.number << 32 | known;
  if (const auto found = entrances_.find(key); found != entrances_.end()) return found->second;
  switch (node.kind) {
    case Node::Kind::test: return entrances_[key] = add_test(node, known);
    case Node::Kind::chance: return entrances_[key] = add_chance(node, known);
    case Node::Kind::checkpoint:
      return entrances_[key] = step_to(add_steps(1, {.known = known, .edge = node.edges[0]}));
    case Node::Kind::ending:
      return entrances_[key] = step_to(add_steps(1, {Origin::Kind::ending, known, &node}));
    default: throw Problem(message("odds.tactic_refused"));
  }
}

Step Tables::add_test(Node& test, int known) {
  std::int64_t low = test.question.low;
  std::int64_t high = test.question.high;
  if (high - low > 4 * answers_around) {
    low = std::max(low, test.answer_in(example_state_) - answers_around);
    high = std::min(high, test.answer_in(example_state_) + answers_around);
  }
  const std::uint32_t answers = add_steps(high - low + 1, {Origin::Kind::answer, known, &test});
  for (std::int64_t answer = low; answer <= high; ++answer) origins_[answers + answer - low].answer = answer;
  if (low != test.question.low) origins_[answers].kind = Origin::Kind::further_answers;
  if (high != test.question.high) origins_.back().kind = Origin::Kind::further_answers;

  std::int64_t bias = -low;
  std::vector<Node::Term> terms;
  for (const Node::Term& term : test.terms) {
    if (is_specialised_[term.slot] != 0) {
      bias += term.factor * example_state_[term.slot];
    } else {
      terms.push_back(term);
    }
  }
  Step step = step_to(answers);
  step.span = static_cast<std::int32_t>(high - low);
  step.bias = narrowed<std::int32_t>(bias);
  // The sum is laid from its end. Each step adds one term to the sum so far, and the first takes two.
  for (std::size_t left = terms.size(); left > 0; --left) {
    step.first = terms[left - 1].slot;
    step.first_factor = static_cast<std::int16_t>(terms[left - 1].factor);
    if (left == 2) {
      step.second = terms[0].slot;
      step.second_factor = static_cast<std::int16_t>(terms[0].factor);
    }
    if (left <= 2) break;
    step.second_factor = 1;
    const std::uint32_t place = add_steps(1, {.known = known});
    steps_[place] = std::exchange(step, step_to(place));
  }
  return step;
}

std::uint32_t Tables::columns_of(const Node& chance) {
  std::uint32_t& first = first_columns_[chance.number];
  if (first != 0) return first;
  first = columns_.size();
  const int count = static_cast<int>(chance.edges.size());
  std::vector<double> heights;
  std::vector<int> short_ones;
  std::vector<int> tall_ones;
  for (int i = 0; i < count; ++i) {
    heights.push_back(shared_.graph.weights()[chance.first_weight + i].value * count);
    (heights[i] < 1 ? short_ones : tall_ones).push_back(i);
    columns_.push_back({.outcomes = {i, i}});
  }
  while (!short_ones.empty() && !tall_ones.empty()) {
    const int filled = short_ones.back();
    const int giver = tall_ones.back();
    short_ones.pop_back();
    columns_[first + filled] = {static_cast<std::uint64_t>(std::ldexp(heights[filled], 64)), {filled, giver}};
    heights[giver] = std::max(0.0, heights[giver] - (1 - heights[filled]));
    if (heights[giver] >= 1) continue;
    tall_ones.pop_back();
    short_ones.push_back(giver);
  }
  return first;
}

Step Tables::add_chance(Node& chance, int known) {
  Step draw = step_to(add_steps(chance.edges.size(), {.known = known}));
  for (std::size_t i = 0; i < chance.edges.size(); ++i) origins_[draw.next + i].edge = chance.edges[i];
  draw.columns = columns_of(chance);
  draw.range = chance.edges.size();
  draw.span = static_cast<std::int32_t>(chance.edges.size());
  return draw;
}

}  // namespace sekundant::odds
