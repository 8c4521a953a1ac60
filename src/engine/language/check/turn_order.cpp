#include "engine/language/check/turn_order.h"

#include "engine/language/check/expressions.h"

namespace sekundant::checker {

Node next_in_turn(Builder& build, const Bookkeeping& bookkeeping) {
  const Type type{Meaning::fighter};
  const Node& last_side = bookkeeping.last_side;
  const Node side = build.new_variable({Meaning::side});
  const Node fighter = build.new_variable(type);
  const Node last_mover = cell(last_mover_column, type, side);
  const Label next_side = build.new_label();
  const Label next_ally = build.new_label();
  const Label done = build.new_label();
  return sequence(assign(side, last_side), label(next_side), increment(side),
                  when(equal(side, side_count()), assign(side, constant(0))), assign(fighter, last_mover),
                  label(next_ally), assign(fighter, cell(next_ally_column, type, fighter)),
                  when(is_standing(fighter), go(done)), when(unequal(fighter, last_mover), go(next_ally)),
                  when(unequal(side, last_side), go(next_side)), assign(fighter, nobody()), label(done),
                  fighter);
}

Node record_turn(const Bookkeeping& bookkeeping, const Node& fighter) {
  return sequence(assign(bookkeeping.last_side, side_of(fighter)),
                  assign(cell(last_mover_column, {}, bookkeeping.last_side), fighter));
}

Node check_passes(const Context& cx, const Statement& written) {
  cx.mode.expect_in_fight(written.span);
  Node steps;
  const Node fighter = cx.build.hold(check_fighter(cx, written.parts[0]), steps);
  steps.add(sequence(record_turn(cx.bookkeeping, fighter), marker(Op::tick, move_tick)));
  if (cx.mode.turn_lost) steps.add(when(equal(fighter, *cx.mode.mover), go(*cx.mode.turn_lost)));
  return steps;
}

}  // namespace sekundant::checker
