// One fight's program, specialised to its sheets: a graph of tests on the state, merged rolls, and updates.
// It grows as it is walked, so only what can happen is ever worked out. It is not safe for threads.
//
// A state is a row of whole numbers. Edges change it, and nodes only read it. With health in the slot h,
// `if d20 >= 12: health -= d2` and `out when health <= 0` become:
//
//   checkpoint ─ chance ─┬─ 11/20 ─────────────────────────────────── checkpoint
//                        ├─  9/40, h += −1 ─┬─ test: h ≤ 0? ─┬─ no ── checkpoint
//                        └─  9/40, h += −2 ─┘                └─ yes ─ ending
//
// Invariant: a node depends only on its context, which is an address and the live values that are no part of
// the state, and on its facts. So all the states that come there share it, and it is traced only once.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "engine/odds/effort.h"
#include "engine/odds/graph/merger.h"

namespace sekundant::odds {

struct Node;
using State = std::span<std::int64_t>;

struct Edge {
  // These three are known once Graph::follow() has been called.
  Node* node = nullptr;
  std::vector<Update> updates;
  int ticks = 0;

  // Where the tracer is to go on from, and what the tests on the way have found out.
  int context = 0;
  Facts facts;
  bool steps_over = false;  // The context stands at a boundary that has been dealt with.
};

// How to read a reported cell from a state: a constant, plus a slot if it has one.
struct Reading {
  Slot slot = -1;
  Number constant;
  Number in(std::span<const std::int64_t> state) const {
    return slot < 0 ? constant : constant + state[slot];
  }
};

// A move as the solver tries it.
struct Candidate {
  int move = 0;
  Record arguments;
};

struct Node {
  enum class Kind : std::uint8_t {
    test,
    chance,
    checkpoint,
    ending,
    // Only where choices are open. A choice's first edge is the tactic, and the rest are its candidates.
    choice,
    accepted,
    refused,
  };
  struct Term {
    Slot slot = 0;
    std::int64_t factor = 0;
    friend bool operator==(const Term&, const Term&) = default;
  };

  Kind kind = Kind::test;
  int number = 0;
  std::vector<Edge*> edges;  // For a test: by answer, from `first_answer` on, and null until needed.

  std::vector<Term> terms;
  Bounds question;
  std::int64_t first_answer = 0;

  int first_weight = 0;           // In Graph::weights(), one for each edge.
  std::vector<Reading> readings;  // By reported_cells().
  int chooser = 0;
  int choice = 0;  // In Program::choices.
  std::vector<Candidate> candidates;

  int context = 0;
  Facts facts;

  std::int64_t answer_in(std::span<const std::int64_t> state) const {
    std::int64_t sum = 0;
    for (const Term& term : terms) sum += term.factor * state[term.slot];
    return std::clamp(sum, question.low, question.high);
  }
};

inline void carry_out(const Update& update, State state) {
  state[update.slot] = update.amount + (update.adds ? state[update.slot] : 0);
}

// What the graph does with one slot, as far as it has grown.
struct SlotUse {
  // No test tells values below `low` from `low`, nor those above `high` from `high`.
  std::int64_t low = unbounded;
  std::int64_t high = -unbounded;
  bool rises = false;
  bool falls = false;
};

class Graph {
 public:
  Graph(const Machine& machine, Choices choices, bool fractions, const WorkMeter& meter = {});

  Edge& start() { return edges_.front(); }
  // Leads from the first state to where a later machine of the same fight stands.
  Edge& edge_to(const Machine& later);
  // Whether edge_to() can lead there: no fighter has joined, and tactics could have brought the fight so far.
  bool can_lead_to(const Machine& later);
  const std::vector<std::int64_t>& first_state() const { return tracer_.first_state(); }
  // By reported_cells(). Whole values can be read so at any checkpoint; an ending has its own readings.
  const std::vector<Reading>& plain_readings() const { return plain_readings_; }
  const std::vector<Weight>& weights() const { return weights_; }
  bool has_fractions() const { return fractions_; }
  const std::vector<SlotUse>& slot_uses() const { return slot_uses_; }
  Node& node(int number) { return nodes_[number]; }

  // Charges the work of a walk to the calculation's meter.
  void spend(double work) const {
    if (meter_) meter_(work);
  }

  // The refusal, naming the value that has grown the most, if any. `grown` is as StateTable gives it.
  TooLarge with_cause(const TooLarge& refusal, std::span<const std::int64_t> grown);

  // Throws a Problem at a fault of the rules, and TooLarge if the graph outgrows its memory.
  Node& follow(Edge& edge) { return edge.node != nullptr ? *edge.node : extend(edge); }
  Edge& edge_for(Node& test, std::int64_t answer) {
    // Answers can lie 2 ^ 32 apart, so a browser's size_t would take one for another.
    const auto place = static_cast<std::uint64_t>(answer - test.first_answer);
    return place < test.edges.size() && test.edges[place] != nullptr ? *test.edges[place]
                                                                     : add_answer(test, answer);
  }

  // Goes along an edge and through any tests, to the next node of another kind.
  Node& walk(Edge& from, State state, int& ticks) {
    for (Edge* edge = &from;;) {
      Node& next = follow(*edge);
      for (const Update& update : edge->updates) carry_out(update, state);
      ticks += edge->ticks;
      if (next.kind != Node::Kind::test) return next;
      edge = &edge_for(next, next.answer_in(state));
    }
  }

 private:
  Node& extend(Edge& edge);
  Edge& add_answer(Node& test, std::int64_t answer);
  Edge& add_edge(int context, Facts facts = {});
  Tracer::Stop run();
  void leave_through(Edge& edge);
  Node& node_at(int context);
  Node& make_node(int context, const Facts& facts, Tracer::Stop stop);
  void make_test(Node& node, const Bounds& question);
  void make_chance(Node& node);
  void make_boundary(Node& node);
  void make_choice(Node& node);
  void take_memory(std::uint64_t bytes);

  bool fractions_;
  WorkMeter meter_;
  Tracer tracer_;
  Merger merger_;
  Interner<Frame> contexts_;
  std::vector<Node*> context_nodes_;
  std::deque<Node> nodes_;
  std::deque<Edge> edges_;
  std::vector<Weight> weights_;
  std::vector<Reading> plain_readings_;
  std::vector<SlotUse> slot_uses_;
  Frame scratch_;
  std::uint64_t bytes_ = 0;
};

}  // namespace sekundant::odds
