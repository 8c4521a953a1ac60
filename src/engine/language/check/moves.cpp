#include "engine/language/check/moves.h"

#include <algorithm>

#include "engine/language/check/calls.h"
#include "engine/language/check/effects.h"
#include "engine/language/check/fields.h"
#include "engine/language/check/outcome.h"
#include "engine/language/check/packed_groups.h"
#include "engine/language/check/statements.h"
#include "engine/language/check/turn_order.h"

namespace sekundant::checker {
namespace {

bool has_needs(const Statement& statement) {
  return statement.kind == Statement::Kind::needs || std::ranges::any_of(statement.body, has_needs) ||
         std::ranges::any_of(statement.otherwise, has_needs);
}

// The procedure of parts/common.rules that checks such a parameter, if it needs checking.
const char* requirement_for(const Field& parameter) {
  if (parameter.kind == Field::Kind::item) return "require_item";
  if (!parameter.takes_fighters()) return nullptr;
  switch (parameter.among) {
    case Field::Among::enemies: return "require_enemy";
    case Field::Among::allies: return "require_ally";
    default: return "require_fighter";
  }
}

Node check_requirement(const Context& cx, const Field& parameter, const syntax::Name& name) {
  const char* requirement = requirement_for(parameter);
  if (requirement == nullptr) return {};
  Expression call{.kind = Expression::Kind::call, .span = name.span, .text = requirement};
  call.parts.push_back({.kind = Expression::Kind::name, .span = name.span, .text = name.text});
  if (parameter.among != Field::Among::anyone)
    call.parts.push_back(
        {.kind = Expression::Kind::name, .span = name.span, .text = spelling_of(Keyword::actor)});
  const Node argument = variable(parameter.slot, type_of(parameter));
  if (parameter.kind == Field::Kind::fighters) {
    return each_packed(cx.build, argument, [&](const Node& member) {
      Scope scope = *cx.scope;
      scope.locals.define(name.text, member);
      return check_procedure_call(cx.in(scope), call);
    });
  }
  Node steps;
  if (parameter.kind == Field::Kind::item && cx.program.sheet[parameter.list].changes) {
    steps.add(when(both(unequal(argument, nobody()), negation(is_held(cx.program, argument))),
                   assign(argument, nobody())));
  }
  Node required = check_procedure_call(cx, call);
  steps.add(parameter.can_be_none ? when(unequal(argument, nobody()), std::move(required))
                                  : std::move(required));
  return steps;
}

Scope scope_of_move(const Context& cx, int move) {
  const Move& declared = cx.program.moves[move];
  Scope scope;
  if (declared.kind == Move::Kind::answer && cx.mode.mover != nullptr)
    scope.locals.define(spelling_of(Keyword::attacker), *cx.mode.mover);
  if (declared.actor != no_register) {
    scope.subject = variable(declared.actor, {Meaning::fighter});
    scope.locals.define(spelling_of(Keyword::actor), *scope.subject);
  }
  for (std::size_t index = 0; index < declared.parameters.size(); ++index) {
    const Field& parameter = declared.parameters[index];
    scope.locals.define(cx.symbols.moves[move]->parameters[index].inner_name.text,
                        variable(parameter.slot, type_of(parameter), parameter.id));
  }
  return scope;
}

// `role` is what the blocks call the fighter.
Node inline_hooks(const Context& cx, const std::vector<syntax::Block>& blocks, const Node& fighter,
                  Keyword role) {
  Node steps;
  for (const syntax::Block& hook : blocks) {
    const InliningBudget::Call inlining(cx.budget, &hook, spelling_of(Keyword::move), hook.front().span);
    Scope scope{.subject = fighter};
    scope.locals.define(spelling_of(role), fighter);
    steps.add(inline_steps(cx, hook, std::move(scope)));
  }
  return steps;
}

// One who passes or falls in these steps, of poison perhaps, does not go on to act.
Node unless_fallen(const Context& cx, Node steps, const Node& actor, Label turn_lost) {
  return sequence(std::move(steps), when(negation(is_standing(actor)),
                                         sequence(record_turn(cx.bookkeeping, actor), go(turn_lost))));
}

Node before_acting(const Context& cx, const std::vector<syntax::Block>& blocks, const Node& actor,
                   Label turn_lost) {
  if (blocks.empty()) return {};
  const Context inside = cx.with({.mover = &actor, .turn_lost = turn_lost});
  return unless_fallen(cx, inline_hooks(inside, blocks, actor, Keyword::actor), actor, turn_lost);
}

Mode mode_of(Move::Kind kind, const Node* actor) {
  if (kind == Move::Kind::check) return {.stage = Mode::Stage::check};
  return kind == Move::Kind::upgrade ? Mode{.stage = Mode::Stage::afterwards} : Mode{.mover = actor};
}

}  // namespace

// The head of a move is built twice. Here it only decides. In perform_move() it runs again with its `needs`
// left out, so the protocol can show its arithmetic.
Node check_legality(const Context& cx, int move, std::optional<Label> if_refused) {
  Scope scope = scope_of_move(cx, move);
  const Context inside = cx.with(Mode::condition(if_refused)).in(scope);
  const syntax::Move& written = *cx.symbols.moves[move];
  Node steps;
  for (std::size_t index = 0; index < written.parameters.size(); ++index) {
    const Field& parameter = cx.program.moves[move].parameters[index];
    const syntax::Name& name = written.parameters[index].inner_name;
    const Node place = *scope.locals.find(name.text);
    cx.report.attempt([&] { steps.add(fill_default(inside, written.parameters[index], parameter, place)); });
    steps.add(check_requirement(inside, parameter, name));
  }
  std::span<const Statement> head = written.body;
  while (!head.empty() && !has_needs(head.back())) head = head.first(head.size() - 1);
  steps.add(check_block(inside, head));
  return steps;
}

Node perform_move(const Context& cx, int move, bool is_whole_turn) {
  const syntax::Move& written = *cx.symbols.moves[move];
  const InliningBudget::Call inlining(cx.budget, &written, written.name.text, written.name.span);
  Scope scope = scope_of_move(cx, move);
  scope.skips_needs = true;
  const Node actor = scope.subject.value_or(Node());
  const Context inside = cx.with(mode_of(written.kind, scope.subject ? &actor : nullptr));
  Node announced = cx.build.note({.kind = Note::Kind::move, .field = move}, actor);
  for (const syntax::Field& parameter : written.parameters)
    announced.add(*scope.locals.find(parameter.inner_name.text));
  if (written.kind != Move::Kind::move && written.kind != Move::Kind::courtesy)
    return sequence(std::move(announced), inline_steps(inside, written.body, std::move(scope)));

  const Bookkeeping& bookkeeping = cx.bookkeeping;
  const Label turn_lost = cx.build.new_label();
  Node steps = sequence(std::move(announced), marker(Op::tick, move_tick), record_turn(bookkeeping, actor));
  if (is_whole_turn) steps.add(begin_turn(inside, actor, turn_lost));
  steps.add(before_acting(inside, cx.rules.before_move, actor, turn_lost));
  steps.add(inline_steps(inside, written.body, std::move(scope)));
  steps.add(assign(cell(bookkeeping.last_move_column, {}, actor), *cx.build.find_word(written.name.text)));
  steps.add(label(turn_lost));
  steps.add(
      when(negation(bookkeeping.decided), inline_hooks(inside, cx.rules.after_move, actor, Keyword::actor)));
  if (is_whole_turn) steps.add(end_effects(cx, actor));
  return steps;
}

// Cooldowns and the like are counted even in a turn that an effect takes away.
Node begin_turn(const Context& cx, const Node& actor, Label turn_lost, bool is_with_team) {
  if (cx.program.effects.empty()) return before_acting(cx, cx.rules.before_turn, actor, turn_lost);
  const Node has_passed = cx.build.new_variable({Meaning::yes_no});
  Node steps = sequence(assign(has_passed, truth(false)), run_effects(cx, actor, has_passed, !is_with_team));
  steps = unless_fallen(cx, std::move(steps), actor, turn_lost);
  steps.add(before_acting(cx, cx.rules.before_turn, actor, turn_lost));
  steps.add(when(has_passed, go(turn_lost)));
  return steps;
}

// The sheet's own conditions come first, so that the referee can try a correction before it makes it.
Node after_correction(const Context& cx, const Node& fighter) {
  Scope scope = Scope::of_fighter(fighter);
  Node steps = check_block(cx.with(Mode::condition()).in(scope).on_the_sheet(), cx.rules.sheet_needs);
  steps.only_refuses = true;
  steps = sequence(std::move(steps));
  const Context between_moves = cx.with({});
  steps.add(inline_hooks(between_moves, cx.rules.after_correction, fighter, Keyword::target));
  steps.add(settle_corrected(between_moves, fighter));
  return steps;
}

}  // namespace sekundant::checker
