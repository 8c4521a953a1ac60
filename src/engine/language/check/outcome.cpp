// When a fighter falls, and when that ends the fight.
#include <algorithm>

#include "engine/language/check/checker.h"

namespace sekundant {

using namespace core;

namespace {

void visit_nodes(const Node& tree, const std::function<void(const Node&)>& visit) {
  visit(tree);
  for (const Node& part : tree.parts) visit_nodes(part, visit);
}

}  // namespace

// Finds what the `out when` rules read, so that only a change to one of those makes them run again.
void Checker::study_status_rules() {
  const Node fighter = new_variable({Meaning::fighter});
  const std::size_t notes = program_.notes.size();
  visit_nodes(verdict(fighter), [&](const Node& part) {
    if (part.kind == Node::Kind::variable) watched_registers_.insert(part.index);
    if (part.kind != Node::Kind::cell) return;
    watched_columns_.insert(part.index);
    const Node& row = part.parts[0];
    if (row.kind != Node::Kind::variable || row.index != fighter.index) status_depends_on_others_ = true;
  });
  program_.notes.resize(notes);
}

void Checker::watch(const Node& place) {
  const bool is_cell = place.kind == Node::Kind::cell;
  // A name that stood for a fighter who is yet to be looked at now stands for another.
  if (!is_cell && std::ranges::count(unsettled_, place.index, &Node::index) > 0) all_unsettled_ = true;
  if (!(is_cell ? watched_columns_ : watched_registers_).contains(place.index)) return;
  if (!is_cell || status_depends_on_others_ || place.parts[0].type.meaning != Meaning::fighter) {
    all_unsettled_ = true;
  } else if (std::ranges::find(unsettled_, place.parts[0].index, &Node::index) == unsettled_.end()) {
    unsettled_.push_back(place.parts[0]);
  }
}

// The status that the rules give the fighter as things stand. Death comes first.
Node Checker::verdict(const Node& fighter) {
  const Temporarily inside(frame_, frame_of(fighter));
  const Temporarily mode(mode_, Mode{.stage = Mode::Stage::condition, .quiet = true});
  const Node result = new_variable(status_of(fighter).type);
  const Label done = new_label();
  Node steps;
  for (const Status status : {Status::dead, Status::out, Status::fled}) {
    for (const syntax::StatusRule& rule : rules_.status_rules) {
      if (rule.status != status) continue;
      attempt(diagnostics_, [&] {
        steps.add(
            when(typed(rule.condition, Meaning::yes_no), sequence(assign(result, word(status)), go(done))));
      });
    }
  }
  return sequence(std::move(steps), assign(result, word(Status::standing)), label(done), result);
}

Node Checker::settle(const Node& fighter, Node if_felled) {
  if (rules_.status_rules.empty()) return {};
  Node steps;
  const Node due = hold(verdict(fighter), steps);
  Node worse = either(is_standing(fighter),
                      both(equal(status_of(fighter), word(Status::out)), equal(due, word(Status::dead))));
  steps.add(when(both(unequal(due, word(Status::standing)), std::move(worse)),
                 sequence(assign(cell(felled_column_, {}, fighter), due), set_status(fighter, due),
                          std::move(if_felled))));
  return steps;
}

// Where the rules read statuses, one fall can bring on another, whichever fighter is listed first.
Node Checker::settle_all() {
  const Label again = new_label();
  const Node after_a_fall = watched_columns_.contains(status_column) ? go(again) : Node();
  return sequence(label(again),
                  each_fighter([&](const Node& fighter) { return settle(fighter, after_a_fall); }));
}

Node Checker::settle_watched() {
  const std::vector<Node> fighters = std::exchange(unsettled_, {});
  if (std::exchange(all_unsettled_, false)) return settle_all();
  Node steps;
  for (const Node& fighter : fighters) steps.add(settle(fighter));
  return steps;
}

// Unlike a blow, a correction can also raise a fighter whom the rules had felled.
Node Checker::settle_corrected(const Node& fighter) {
  Node steps;
  const Node due = hold(verdict(fighter), steps);
  const Node felled = cell(felled_column_, {Meaning::word}, fighter);
  Node raised =
      both(negation(is_standing(fighter)), both(equal(felled, status_of(fighter)), unequal(due, felled)));
  steps.add(when(std::move(raised), sequence(assign(felled, due), set_status(fighter, due))));
  steps.add(settle_all());
  steps.add(decide());
  return steps;
}

Node Checker::set_status(const Node& fighter, Node status) {
  status_may_have_changed_ = true;
  Node steps =
      sequence(assign(status_of(fighter), std::move(status)), note({.kind = Note::Kind::status}, fighter));
  if (mode_.stage != Mode::Stage::afterwards) steps.add(decide());
  return steps;
}

// A fight is decided when nobody stands, or when it has sides and only one of them does.
Node Checker::decide() {
  const Node winner = variable(winner_register, {Meaning::side});
  const Label open = new_label();
  const Label done = new_label();
  Node steps = sequence(assign(winner, nobody()));
  steps.add(each_fighter([&](const Node& fighter) {
    Node rivals = both(unequal(winner, nobody()), unequal(winner, side_of(fighter)));
    return when(is_standing(fighter), when(std::move(rivals), go(open), assign(winner, side_of(fighter))));
  }));
  Node no_contest =
      rules_.has_winner ? equal(variable(side_count_register, {Meaning::number}), constant(1)) : truth(true);
  steps.add(when(both(unequal(winner, nobody()), std::move(no_contest)), go(open)));
  return sequence(std::move(steps), assign(decided_, truth(true)), go(done), label(open),
                  assign(winner, nobody()), assign(decided_, truth(false)), label(done));
}

Node Checker::end_if_decided() const { return when(decided_, go(finish_)); }

}  // namespace sekundant
