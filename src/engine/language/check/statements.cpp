#include "engine/language/check/statements.h"

#include <algorithm>

#include "engine/language/check/arrivals.h"
#include "engine/language/check/assignments.h"
#include "engine/language/check/calls.h"
#include "engine/language/check/choices.h"
#include "engine/language/check/control_flow.h"
#include "engine/language/check/expressions.h"
#include "engine/language/check/groups.h"
#include "engine/language/check/keep.h"
#include "engine/language/check/lead_ins.h"
#include "engine/language/check/lists.h"
#include "engine/language/check/order.h"
#include "engine/language/check/outcome.h"
#include "engine/language/check/suspicious.h"
#include "engine/language/check/tactics.h"
#include "engine/language/check/turn_order.h"

namespace sekundant::checker {
namespace {

bool asks_for_answer(const Expression& written) {
  return written.kind == Expression::Kind::answers || std::ranges::any_of(written.parts, asks_for_answer);
}

// Blows on neighbouring lines land together, so no status is settled between such lines.
bool lands_with_line_before(const Statement& written) {
  using Kind = Statement::Kind;
  return written.kind == Kind::say || (written.kind == Kind::assign && !asks_for_answer(written.parts[1]));
}

Node check_needs(const Context& cx, const Statement& written) {
  if (cx.scope->skips_needs) return {};
  if (!cx.mode.may_refuse) throw CompileError(written.span, message("language.needs_misplaced"));
  Node condition = check_condition(cx, written.parts[0]);
  return when(negation(std::move(condition)), cx.mode.if_refused
                                                  ? go(*cx.mode.if_refused)
                                                  : check_sentence(cx, written.parts[1], Node::Kind::refuse));
}

Node check_give(const Context& cx, const Statement& written) {
  Scope& scope = *cx.scope;
  if (!scope.exit) throw CompileError(written.span, message("language.give_alone"));
  if (written.parts.empty()) {
    if (scope.result) throw CompileError(written.span, message("language.gives_nothing"));
    return go(*scope.exit);
  }
  const Expression& given = written.parts[0];
  const bool wants_word = scope.result && scope.result->type.meaning == Meaning::word;
  Node content = wants_word ? check_value(cx, given, {Meaning::word}) : check_value(cx, given);
  if (!scope.result) scope.result = cx.build.new_variable(content.type, scope.result_name);
  scope.result->type = common_type(cx, scope.result->type, content.type, given.span);
  return sequence(shown_as(cx.mode.shown(), assign(*scope.result, std::move(content))), go(*scope.exit));
}

// Afterwards a name has a value if each arm that gets there has given it one, of types that go together.
// `locals` is as the second arm has left it, and `first` holds what the first gave to new names.
void join_arms(Locals& locals, const std::map<std::string, Type>& first, const Locals::Names& before) {
  for (const std::string& id : Locals::Names(locals.assigned)) {
    if (before.contains(id)) continue;
    const auto other = first.find(id);
    Type& type = locals.find(id)->type;
    if (other == first.end()) {
      locals.assigned.erase(id);
    } else if (type.meaning == Meaning::row && other->second.meaning == Meaning::row) {
      if (type.of != other->second.of) type.of = -1;
    } else if (other->second.meaning != Meaning::nothing &&
               (type.meaning != other->second.meaning || type.of != other->second.of)) {
      locals.assigned.erase(id);
      locals.of_two_kinds.insert(id);
    }
  }
}

void join_departures(Locals::Departures& all, const Locals::Departures& others) {
  for (const auto& [id, other] : others) {
    Locals::Departure& joined = all.try_emplace(id, other).first->second;
    joined.was_taken = joined.was_taken || other.was_taken;
    joined.is_replaced = joined.is_replaced || other.is_replaced;
  }
}

Node check_branch(const Context& cx, const Statement& written) {
  Node condition = truth(true);
  cx.report.attempt([&] { condition = check_condition(cx, written.parts[0]); });
  Locals& locals = cx.locals();
  const Locals::Names before = locals.assigned;
  const Locals::Departures departed_before = locals.departed;
  Node then = check_block(cx, written.body);
  const Locals::Departures departed_in_then = std::exchange(locals.departed, departed_before);
  const Locals::Names after_then = std::exchange(locals.assigned, before);
  std::map<std::string, Type> new_in_then;
  for (const std::string& id : after_then) {
    if (!before.contains(id)) new_in_then[id] = locals.find(id)->type;
  }
  Node otherwise = written.otherwise.empty() ? Node() : check_block(cx, written.otherwise);
  if (never_falls_through(written.otherwise)) locals.departed.clear();
  if (!never_falls_through(written.body)) join_departures(locals.departed, departed_in_then);
  if (never_falls_through(written.otherwise)) {
    locals.assigned = after_then;
    for (const auto& [id, type] : new_in_then) {
      if (type.meaning != Meaning::nothing) locals.find(id)->type = type;
    }
  } else if (!never_falls_through(written.body)) {
    join_arms(locals, new_in_then, before);
  }
  return shown_as(cx.mode.shown(), when(std::move(condition), std::move(then), std::move(otherwise)));
}

// One pass of a loop tells its own story, whatever came before the loop.
Node check_pass(Context cx, const syntax::Block& body) {
  cx.lead_in = -1;
  return with_lead_in(cx, [&](const Context& inside) { return check_block(inside, body); });
}

Node check_for_each(const Context& cx, const Statement& written) {
  const Label done = cx.build.new_label();
  const std::string& id = written.name.text;
  const Visitor visit = [&](Node element) {
    Locals before = cx.locals();
    element.name = id;
    cx.locals().define(id, std::move(element));
    Node steps = check_pass(cx.in_loop(done, before.assigned), written.body);
    cx.locals().leave_loop(std::move(before), id);
    return steps;
  };
  const bool is_sorted = !written.orders.empty();
  return sequence(is_sorted ? each_sorted(cx, written, visit) : each_in(cx, written.parts[0], visit),
                  label(done));
}

Node check_one_pass(const Context& cx, const Statement& loop, Label done) {
  Node steps = sequence(marker(Op::checkpoint));
  if (loop.kind == Statement::Kind::rounds) {
    cx.mode.expect_in_fight(loop.span);
    cx.program.counts_rounds = true;
    steps.add(sequence(end_if_decided(cx), marker(Op::tick, round_tick),
                       cx.build.note({.kind = Note::Kind::round})));
  }
  const Locals::Names before = cx.locals().assigned;
  steps.add(check_pass(cx.in_loop(done, before), loop.body));
  if (loop.until) steps.add(shown_as(cx.mode.shown(), when(check_condition(cx, *loop.until), go(done))));
  return steps;
}

Node check_repeat(const Context& cx, const Statement& written) {
  if (cx.mode.stage == Mode::Stage::condition)
    throw CompileError(written.span, message("language.no_change_here"));
  const Label done = cx.build.new_label();
  const Label again = cx.build.new_label();
  const Locals::Names before = cx.locals().assigned;
  const bool is_counted = !written.parts.empty();
  Node loop = is_counted
                  ? count_from(cx.build, constant(0), check_number(cx, written.parts[0]), {Meaning::number},
                               [&](const Node&) { return check_one_pass(cx, written, done); })
                  : sequence(label(again), check_one_pass(cx, written, done), go(again));
  // Only a loop that is left by its `until` alone has surely run its whole body.
  if (is_counted || !written.until || has_stop(written.body)) cx.locals().assigned = before;
  return sequence(std::move(loop), label(done));
}

Node check_lone_formula(const Context& cx, const Statement& written) {
  const Expression& what = written.parts[0];
  if (what.kind == Expression::Kind::answers) return check_answer(cx, what);
  if (what.kind == Expression::Kind::call || what.kind == Expression::Kind::name)
    return check_procedure_call(cx, what);
  throw CompileError(written.span, message(what.op == Operator::equal ? "language.comparison_unused"
                                                                      : "language.value_unused"));
}

Node check_quietly(const Context& cx, const Statement& written) {
  Mode quiet = cx.mode;
  quiet.quiet = true;
  return check_block(cx.with(quiet), written.body);
}

Node check_statement(const Context& cx, const Statement& written, PendingStatuses& pending) {
  using Kind = Statement::Kind;
  switch (written.kind) {
    case Kind::assign:
    case Kind::keep: {
      Node change =
          written.kind == Kind::keep ? check_keep(cx, written) : check_assignment(cx, written, pending);
      cx.report.warn(suspicious_change(written, cx.program));
      return change;
    }
    case Kind::perform: return check_lone_formula(cx, written);
    case Kind::needs: return check_needs(cx, written);
    case Kind::give: return check_give(cx, written);
    case Kind::branch: return check_branch(cx, written);
    case Kind::each: return check_for_each(cx, written);
    case Kind::repeat:
    case Kind::rounds: return check_repeat(cx, written);
    case Kind::quietly: return check_quietly(cx, written);
    case Kind::choose: return check_choose(cx, written);
    case Kind::moves:
    case Kind::anyone: return check_turn(cx, written);
    case Kind::secretly: return check_secret_turn(cx, written);
    case Kind::team: return check_team_turn(cx, written);
    case Kind::gains:
    case Kind::loses:
    case Kind::takes: return check_gain_or_loss(cx, written, pending);
    case Kind::summons: return check_summons(cx, written);
    case Kind::passes: return check_passes(cx, written);
    case Kind::becomes: return check_becomes(cx, written, pending);
    case Kind::draw:
    case Kind::wins: return check_ending(cx, written);
    case Kind::say:
      if (cx.mode.stage != Mode::Stage::start && cx.mode.stage != Mode::Stage::check)
        cx.mode.expect_may_change(written.span);
      return check_sentence(cx, written.parts[0], Node::Kind::note);
    case Kind::stop: break;
  }
  if (!cx.loop_exit) throw CompileError(written.span, message("language.stop_alone"));
  return go(*cx.loop_exit);
}

}  // namespace

// Statuses are settled after each run of assignments and sentences, and so before any other line. In `fight:`
// itself, a line that may have changed a status is followed by a test for the end of the fight.
Node check_block(const Context& cx, std::span<const Statement> statements) {
  const NestingLevel level = cx.budget.go_deeper();
  PendingStatuses pending(cx.bookkeeping.status_inputs);
  Node steps;
  const auto add = [&](const auto& check) {
    const int changes_before = cx.bookkeeping.status_changes;
    cx.report.attempt([&] { steps.add(check()); });
    if (cx.scope->is_fight && cx.bookkeeping.status_changes > changes_before) steps.add(end_if_decided(cx));
  };
  const auto settle = [&] { return pending.settle(cx); };
  ValueLeadIns lead_ins(cx);
  for (std::span<const Statement> rest = statements; !rest.empty(); rest = rest.subspan(1)) {
    const Statement& written = rest.front();
    if (!lands_with_line_before(written)) add(settle);
    const Context& here = lead_ins.enter(rest, steps);
    add([&] {
      cx.budget.spend(written.span);
      Node checked = check_statement(here, written, pending);
      checked.span = written.span;
      return checked;
    });
  }
  add(settle);
  return steps;
}

}  // namespace sekundant::checker
