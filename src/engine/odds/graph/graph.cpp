#include "engine/odds/graph/graph.h"

#include <utility>

#include "base/text/message.h"
#include "engine/odds/graph/candidates.h"

namespace sekundant::odds {
namespace {

// A graph that is larger is little faster than the plain machine, and must leave room for the chain.
constexpr std::size_t most_graph_bytes = std::size_t{160} << 20;

// Empty for a value that has no name outside its own procedure.
std::string name_of_cell(const Machine& machine, int cell) {
  const Program& program = machine.program();
  for (int column = 0; column < std::ssize(program.columns); ++column) {
    if (machine.rows_of(column) == 0) continue;
    const int row = cell - machine.cell_of(column, 0);
    if (row >= 0 && std::cmp_less(row, machine.rows_of(column))) return program.columns[column].name;
  }
  const auto pool = std::ranges::find(program.shared_pools, cell, &Pool::slot);
  return pool == program.shared_pools.end() ? "" : pool->id;
}

}  // namespace

Graph::Graph(const Machine& machine, Choices choices, bool fractions, const WorkMeter& meter)
    : fractions_(fractions),
      meter_(meter),
      tracer_(after_preparation(machine), choices, meter),
      merger_(tracer_, fractions, meter),
      slot_uses_(first_state().size()) {
  add_edge(contexts_.intern({tracer_.first_address()}));
  for (const int cell : reported_cells(machine)) plain_readings_.push_back({tracer_.slot_of(cell), 0});
  for (const Reading& reading : plain_readings_) {
    if (reading.slot >= 0) slot_uses_[reading.slot] = {-unbounded, unbounded};
  }
}

bool Graph::can_lead_to(const Machine& later) {
  const Machine& first = tracer_.machine();
  return later.cells().size() == first.cells().size() &&
         later.expressions().size() == first.expressions().size() && tracer_.can_reach(later.address());
}

Edge& Graph::edge_to(const Machine& later) {
  tracer_.enter(contexts_[0], {});
  for (int cell = 0; cell < std::ssize(later.cells()); ++cell) tracer_.assign(cell, {later.cells()[cell]});
  tracer_.go_to(later.address());
  Edge& edge = add_edge(0);
  leave_through(edge);
  return edge;
}

TooLarge Graph::with_cause(const TooLarge& refusal, std::span<const std::int64_t> grown) {
  const auto most = std::ranges::max_element(grown.first(first_state().size()));
  const Machine& machine = tracer_.machine();
  const std::string name = name_of_cell(machine, tracer_.slot_cells()[most - grown.begin()]);
  if (*most == 0 || name.empty()) return refusal;
  return TooLarge(refusal.text + " " +
                  message("odds.value_grows", machine.program().lexicon.label(name), *most));
}

void Graph::take_memory(std::uint64_t bytes) {
  bytes_ += bytes;
  if (bytes_ > most_graph_bytes) throw TooLarge(message("odds.rules_too_tangled"));
}

Edge& Graph::add_edge(int context, Facts facts) {
  take_memory(2 * sizeof(Edge) + facts.size() * sizeof(Bounds));
  return edges_.emplace_back(Edge{.context = context, .facts = std::move(facts)});
}

Edge& Graph::add_answer(Node& test, std::int64_t answer) {
  if (test.edges.empty()) test.first_answer = answer;
  const std::int64_t before = std::max<std::int64_t>(0, test.first_answer - answer);
  const std::int64_t after =
      std::max<std::int64_t>(0, answer + 1 - test.first_answer - std::ssize(test.edges));
  take_memory(static_cast<std::uint64_t>(before + after) * sizeof(void*));
  test.edges.insert(test.edges.begin(), before, nullptr);
  test.edges.insert(test.edges.end(), after, nullptr);
  test.first_answer -= before;

  const auto [form, low, high] = test.question;
  const Bounds known = known_of(form, test.facts);
  Facts facts = test.facts;
  facts.push_back({form, answer == low ? known.low : answer, answer == high ? known.high : answer});
  return *(test.edges[answer - test.first_answer] = &add_edge(test.context, std::move(facts)));
}

Tracer::Stop Graph::run() {
  Tracer::Stop stop = tracer_.run();
  while (stop == Tracer::Stop::branched) stop = tracer_.run();
  return stop;
}

void Graph::leave_through(Edge& edge) {
  edge.ticks += tracer_.ticks();
  std::vector<Update> updates;
  tracer_.flush(scratch_, updates);
  for (const auto& [slot, adds, amount] : updates) {
    slot_uses_[slot].rises |= adds && amount > 0;
    slot_uses_[slot].falls |= adds && amount < 0;
  }
  edge.updates.insert(edge.updates.end(), updates.begin(), updates.end());
  const int known = contexts_.size();
  edge.context = contexts_.intern(scratch_);
  if (edge.context == known) take_memory(2 * sizeof(Frame) + scratch_.changes.size() * sizeof(Frame::Change));
}

Node& Graph::extend(Edge& edge) {
  // The edge is changed only at the end, so that it is still sound after a Problem.
  Edge made = edge;
  tracer_.enter(contexts_[edge.context], edge.facts);
  if (edge.steps_over) tracer_.step_over();
  const Tracer::Stop stop = run();
  if (tracer_.has_moved() || stop == Tracer::Stop::boundary) leave_through(made);
  // Facts are kept while one instruction needs several of them. After that they are dropped, so paths meet.
  const bool stays = !tracer_.has_moved() && made.context == edge.context && !edge.facts.empty();
  made.node = stays ? &make_node(edge.context, edge.facts, stop) : &node_at(made.context);
  edge = std::move(made);
  return *edge.node;
}

Node& Graph::node_at(int context) {
  context_nodes_.resize(contexts_.size());
  if (context_nodes_[context] == nullptr) {
    tracer_.enter(contexts_[context], {});
    Node& made = make_node(context, {}, run());
    context_nodes_[context] = &made;
  }
  return *context_nodes_[context];
}

Node& Graph::make_node(int context, const Facts& facts, Tracer::Stop stop) {
  take_memory(2 * sizeof(Node));
  Node& node = nodes_.emplace_back(
      Node{.number = static_cast<int>(nodes_.size()), .context = context, .facts = facts});
  if (stop == Tracer::Stop::question) {
    make_test(node, tracer_.question());
  } else if (stop == Tracer::Stop::roll) {
    make_chance(node);
  } else {
    make_boundary(node);
  }
  return node;
}

void Graph::make_test(Node& node, const Bounds& question) {
  node.question = question;
  for (const auto& [slot, factor] : tracer_.forms().terms(question.form))
    node.terms.push_back({slot, factor.numerator()});
  // The factor of a lone term is 1. In a sum, any value of a slot may matter.
  const Bounds told_apart = node.terms.size() == 1 ? question : Bounds{};
  for (const Node::Term& term : node.terms) {
    SlotUse& use = slot_uses_[term.slot];
    use.low = std::min(use.low, told_apart.low);
    use.high = std::max(use.high, told_apart.high);
  }
}

void Graph::make_chance(Node& node) {
  const Merger::Result merged = merger_.merge();
  if (merged.question) return make_test(node, *merged.question);
  node.kind = Node::Kind::chance;
  node.first_weight = static_cast<int>(weights_.size());
  for (int i = 0; i < merged.outcomes.frames.size(); ++i) {
    tracer_.resume(merged.outcomes.frames[i]);
    node.edges.push_back(&add_edge(0));
    leave_through(*node.edges.back());
    weights_.push_back(merged.outcomes.weights[i]);
  }
}

void Graph::make_boundary(Node& node) {
  const Op op = tracer_.instruction().op;
  if (op == Op::choose) return make_choice(node);
  if (op == Op::refuse) {
    node.kind = Node::Kind::refused;
  } else if (op == Op::checkpoint || op == Op::accept) {
    node.kind = op == Op::accept ? Node::Kind::accepted : Node::Kind::checkpoint;
    node.edges.push_back(&add_edge(node.context, node.facts));
    node.edges[0]->steps_over = true;
  } else {
    if (!info_of(op).has(OpInfo::ends_odds)) throw_unhandled(op);
    node.kind = Node::Kind::ending;
    for (const int cell : reported_cells(tracer_.machine())) {
      const SymbolicValue value = tracer_.read(cell);
      node.readings.push_back({value.is_known() ? -1 : tracer_.slot_of(cell), value.constant});
    }
    take_memory(node.readings.size() * sizeof(Reading));
  }
}

void Graph::make_choice(Node& node) {
  Machine machine = tracer_.machine();
  const Program& program = machine.program();
  node.kind = Node::Kind::choice;
  node.choice = tracer_.instruction().detail;
  const Choice& choice = program.choices[node.choice];
  node.chooser = tracer_.read(choice.chooser).constant.index();
  const auto branch_to = [&](Address address, const std::vector<Register>& set) {
    tracer_.enter(contexts_[node.context], node.facts);
    for (const Register cell : set) tracer_.assign(cell, {machine[cell]});
    tracer_.go_to(address);
    node.edges.push_back(&add_edge(0));
    leave_through(*node.edges.back());
  };
  branch_to(choice.tactic, {});
  for (const Option& option : choice.options) {
    const Move& move = program.moves[option.move];
    if (!move.is_playable()) continue;
    std::vector<Register> set{move.actor};
    for (const Field& parameter : move.parameters) set.push_back(parameter.slot);
    for (Record& arguments : candidate_arguments(machine, move, node.chooser)) {
      machine.take(option, node.chooser, arguments);
      branch_to(option.entry, set);
      node.candidates.push_back({option.move, std::move(arguments)});
    }
  }
}

}  // namespace sekundant::odds
