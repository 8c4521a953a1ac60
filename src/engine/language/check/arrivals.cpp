#include "engine/language/check/arrivals.h"

#include "engine/language/check/expressions.h"
#include "engine/language/check/new_records.h"
#include "engine/language/check/outcome.h"

namespace sekundant::checker {
namespace {

bool has_arrivals(const Context& cx) { return cx.program.has(changes::lineups_can_change); }

Node summoner_of(const Context& cx, Node fighter) {
  return cell(cx.program.summoner_column, {Meaning::fighter}, std::move(fighter));
}

// He is of his summoner's side, and next after him in its turn order.
Node take_seat(const Context& cx, const Node& summoned, const Node& summoner) {
  const auto at = [](int column, const Node& fighter) { return cell(column, {Meaning::number}, fighter); };
  Node steps;
  for (const int column : {side_column, side_name_column, next_ally_column})
    steps.add(assign(at(column, summoned), at(column, summoner)));
  return sequence(std::move(steps), assign(at(next_ally_column, summoner), summoned),
                  assign(summoner_of(cx, summoned), summoner),
                  assign(at(cx.program.monster_column, summoned), truth(true)));
}

}  // namespace

Node begin_arrival(const Context& cx) { return has_arrivals(cx) ? label(cx.bookkeeping.arrival) : Node(); }

Node end_arrival(const Context& cx) {
  if (cx.bookkeeping.after_arrival.empty()) return {};
  Node steps = sequence(cx.build.note({.kind = Note::Kind::arrived}));
  cx.report.attempt([&] { steps.add(settle_and_decide(cx)); });
  for (int caller = 0; const Label back : cx.bookkeeping.after_arrival)
    steps.add(when(equal(cx.bookkeeping.arrival_caller, constant(caller++)), go(back)));
  return when(first_new(), std::move(steps));
}

Node call_arrival(const Context& cx) {
  std::vector<Label>& callers = cx.bookkeeping.after_arrival;
  callers.push_back(cx.build.new_label());
  return sequence(assign(cx.bookkeeping.arrival_caller, constant(std::ssize(callers) - 1)),
                  go(cx.bookkeeping.arrival), label(callers.back()));
}

Node only_at_start(const Context& cx, Node steps) {
  return has_arrivals(cx) ? when(equal(first_new(), constant(0)), std::move(steps)) : std::move(steps);
}

Node unless_exempt(const Context& cx, Node conditions) {
  if (!has_arrivals(cx)) return conditions;
  return when(both(negation(is_solo()), equal(summoner_of(cx, first_new()), nobody())),
              std::move(conditions));
}

Node check_summons(const Context& cx, const Statement& written) {
  cx.mode.expect_in_fight(written.span);
  Node steps;
  const Node summoner = cx.build.hold(check_fighter(cx, written.parts[0]), steps);
  std::optional<Node> original;
  if (written.parts.size() > 1) original = cx.build.hold(check_fighter(cx, written.parts[1]), steps);
  const std::vector<NewCell> cells = check_new_fighter(cx, written, original, steps);

  const Node summoned = cx.build.new_variable({Meaning::fighter});
  // He is named first, so that the protocol can say whose values these are. No formula sees him until he is
  // counted.
  Node arrives =
      sequence(assign(summoned, fighter_count()), fill_new_cells(std::span(cells).first(1), summoned),
               take_seat(cx, summoned, summoner), cx.build.note({.kind = Note::Kind::summon}, summoned),
               fill_new_cells(std::span(cells).subspan(1), summoned), increment(fighter_count()),
               assign(first_new(), summoned), call_arrival(cx));
  ++cx.bookkeeping.status_changes;
  steps.add(when(less(fighter_count(), fighter_rows()), std::move(arrives),
                 cx.build.note({.kind = Note::Kind::no_summon}, summoner)));
  return steps;
}

}  // namespace sekundant::checker
