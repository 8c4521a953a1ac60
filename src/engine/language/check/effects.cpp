#include "engine/language/check/effects.h"

#include <algorithm>

#include "engine/language/check/calls.h"
#include "engine/language/check/expressions.h"
#include "engine/program/effects.h"

namespace sekundant::checker {
namespace {

Node turns_of(const Effect& effect, const Node& fighter) {
  return cell(effect.turns_column, {Meaning::number}, fighter);
}

Node strength_of(const Effect& effect, const Node& fighter) {
  return cell(effect.strength_column, {Meaning::number}, fighter);
}

Node is_under(const Effect& effect, const Node& fighter) {
  return unequal(turns_of(effect, fighter), constant(0));
}

Node count_turn(const Effect& effect, const Node& fighter) {
  const Node turns = turns_of(effect, fighter);
  return when(less(constant(1), turns), assign(turns, minus(turns, constant(1))));
}

const syntax::Effect& declaration_of(const Context& cx, const Effect& effect) {
  return *std::ranges::find_if(
      cx.rules.effects, [&](const syntax::Effect& declared) { return declared.name.text == effect.id; });
}

std::optional<int> effect_named(const Context& cx, const std::string& name) {
  const auto found = std::ranges::find(cx.program.effects, name, &Effect::id);
  if (found == cx.program.effects.end() || cx.locals().contains(name)) return std::nullopt;
  cx.use_attribute(name);
  return static_cast<int>(found - cx.program.effects.begin());
}

Node set_effect(const Effect& effect, const Node& fighter, Node strength, Node turns,
                PendingStatuses& pending) {
  pending.note_change(strength_of(effect, fighter));
  pending.note_change(turns_of(effect, fighter));
  return sequence(assign(strength_of(effect, fighter), std::move(strength)),
                  assign(turns_of(effect, fighter), std::move(turns)));
}

Node remove_effect(const Context& cx, int index, const Node& fighter, PendingStatuses& pending) {
  Node told =
      cx.mode.quiet ? Node() : cx.build.note({.kind = Note::Kind::effect_lost, .field = index}, fighter);
  return sequence(set_effect(cx.program.effects[index], fighter, constant(0), constant(0), pending),
                  std::move(told));
}

// It replaces what he had of that effect. Both numbers are plain, and `turns` may be `endless`.
Node apply_effect(const Context& cx, int index, const Node& fighter, const Node& strength, const Node& turns,
                  PendingStatuses& pending) {
  Node held =
      node(Node::Kind::branch, {Meaning::number}, less(turns, constant(0)), turns, plus(turns, constant(1)));
  Node steps = set_effect(cx.program.effects[index], fighter, strength, std::move(held), pending);
  if (!cx.mode.quiet) {
    steps.add(cx.build.note({.kind = Note::Kind::effect_gained, .field = index}, fighter));
    steps.parts.back().add(strength);
    steps.parts.back().add(turns);
  }
  return when(both(unequal(turns, constant(0)), is_standing(fighter)), std::move(steps));
}

class EffectChange {
 public:
  EffectChange(const Context& cx, const Statement& written, PendingStatuses& pending)
      : cx_(cx), written_(written), what_(written.parts[1]), pending_(pending) {}

  Node check() {
    fighter_ = cx_.build.hold(check_fighter(cx_, written_.parts[0]), steps_);
    const bool has_strength = what_.kind == Expression::Kind::call && what_.parts.size() == 1 &&
                              (effect_named(cx_, what_.text) || cx_.locals().contains(what_.text));
    const Expression name = has_strength ? Expression{Expression::Kind::name, what_.span, what_.text} : what_;
    Node which = which_effect(name);
    if (which.type.meaning == Meaning::effects) return change_each_listed();
    which = cx_.build.hold(std::move(which), steps_);
    const Node strength = has_strength ? worked_out(what_.parts[0], what_.text) : constant(1);
    std::optional<Node> turns;
    if (written_.turns) {
      Node count = worked_out(*written_.turns, spelling_of(Keyword::turns));
      turns =
          cx_.build.hold(calculate(Op::maximum, constant(0), rounded(Op::ceil, std::move(count))), steps_);
    }
    for (int index = 0; index < std::ssize(cx_.program.effects); ++index) {
      const Effect& effect = cx_.program.effects[index];
      const Node id = *cx_.build.find_word(effect.id);
      if (!which.type.may_be(id.value.index())) continue;
      Node change = change_one(index, strength, turns.value_or(constant(effect.turns.value_or(endless))));
      steps_.add(when(equal(which, id), std::move(change)));
    }
    return std::move(steps_);
  }

 private:
  // A word, or the effects that a field lists.
  Node which_effect(const Expression& name) const {
    if (name.kind == Expression::Kind::name && effect_named(cx_, name.text))
      return *cx_.build.find_word(name.text);
    if (name.kind == Expression::Kind::member) {
      if (Node listed = check_value(cx_, name); listed.type.meaning == Meaning::effects) return listed;
    }
    return check_value(cx_, name, {Meaning::word, -1, effect_words(cx_)});
  }

  Node worked_out(const Expression& written, const std::string& name) {
    Node value = check_number(cx_, written);
    if (value.kind == Node::Kind::constant) return value;
    Node held = cx_.build.new_variable(value.type, name);
    steps_.add(shown_as(cx_.mode.shown(), assign(held, std::move(value))));
    return held;
  }

  Node change_one(int index, const Node& strength, const Node& turns) const {
    cx_.budget.spend(written_.span);
    cx_.use_attribute(cx_.program.effects[index].id);
    if (written_.kind == Statement::Kind::gains)
      return apply_effect(cx_, index, fighter_, strength, turns, pending_);
    return when(is_under(cx_.program.effects[index], fighter_),
                remove_effect(cx_, index, fighter_, pending_));
  }

  Node change_each_listed() {
    if (written_.turns) throw CompileError(written_.turns->span, message("language.turns_misplaced"));
    const Node listed = check_field_cell(cx_, what_, {Meaning::effects}, steps_);
    for (int index = 0; index < std::ssize(cx_.program.effects); ++index) {
      const auto cell_at = [&](int offset) {
        return cx_.build.hold(cell(listed.index + 2 * index + offset, {Meaning::number}, listed.parts[0]),
                              steps_);
      };
      const Node turns = cell_at(1);
      const Node strength = cell_at(2);
      steps_.add(when(unequal(turns, constant(0)), change_one(index, strength, turns)));
    }
    return std::move(steps_);
  }

  const Context& cx_;
  const Statement& written_;
  const Expression& what_;
  PendingStatuses& pending_;
  Node fighter_;
  Node steps_;
};

}  // namespace

void declare_effects(const Context& cx) {
  for (const syntax::Effect& written : cx.rules.effects) {
    cx.report.attempt([&] {
      const std::string& id = written.name.text;
      cx.report.may_declare(written.name, cx.symbols.attributes.contains(id));
      cx.build.word_index(id);
      const int strength = cx.build.new_column(id);
      cx.program.effects.push_back({id, written.turns, strength, cx.build.new_column(id)});
      cx.symbols.attributes[id] = {.kind = Attribute::Kind::read_only,
                                   .type = {Meaning::number},
                                   .index = strength,
                                   .declared = written.name.span};
    });
  }
}

std::vector<int> effect_words(const Context& cx) {
  std::vector<int> words;
  words.reserve(cx.program.effects.size());
  for (const Effect& effect : cx.program.effects) words.push_back(cx.build.word_index(effect.id));
  return words;
}

std::optional<Node> find_effect_test(const Context& cx, const Node& fighter, const Expression& name) {
  const auto effect = name.kind == Expression::Kind::name ? effect_named(cx, name.text) : std::nullopt;
  return effect ? std::optional(is_under(cx.program.effects[*effect], fighter)) : std::nullopt;
}

std::optional<Node> find_turns_left(const Context& cx, const Expression& written) {
  const Expression& of = written.parts[0];
  const auto effect = written.is(Keyword::turns) && of.kind == Expression::Kind::member
                          ? effect_named(cx, of.text)
                          : std::nullopt;
  if (!effect) return std::nullopt;
  Node steps;
  const Node fighter = cx.build.hold(check_fighter(cx, of.parts[0]), steps);
  Node left =
      calculate(Op::maximum, constant(0), minus(turns_of(cx.program.effects[*effect], fighter), constant(1)));
  const Node held = cx.build.new_variable({Meaning::number}, written.text);
  return giving(sequence(std::move(steps), assign(held, std::move(left))), held);
}

Node check_effect_change(const Context& cx, const Statement& written, PendingStatuses& pending) {
  return EffectChange(cx, written, pending).check();
}

Node run_effects(const Context& cx, const Node& fighter, const Node& has_passed, bool counts_passive) {
  Node steps = counts_passive ? sequence(count_passive_effects(cx, fighter)) : Node();
  for (int index = 0; index < std::ssize(cx.program.effects); ++index) {
    const Effect& effect = cx.program.effects[index];
    const syntax::Effect& written = declaration_of(cx, effect);
    if (written.body.empty()) continue;
    const InliningBudget::Call inlining(cx.budget, &written, effect.id, written.name.span);
    const Label passed = cx.build.new_label();
    const Label done = cx.build.new_label();
    Scope scope{.subject = fighter};
    scope.locals.define(spelling_of(Keyword::actor), fighter);
    Node acts = sequence(count_turn(effect, fighter));
    // With no sentence, its sums would seem to belong to the move before.
    if (written.body.front().kind != Statement::Kind::say)
      acts.add(cx.build.note({.kind = Note::Kind::effect_acts, .field = index}, fighter));
    acts.add(inline_steps(cx.with({.mover = &fighter, .turn_lost = passed}), written.body, std::move(scope)));
    acts.add(sequence(go(done), label(passed), assign(has_passed, truth(true)), label(done)));
    steps.add(when(both(is_under(effect, fighter), is_standing(fighter)), std::move(acts)));
  }
  return steps;
}

Node count_passive_effects(const Context& cx, const Node& fighter) {
  Node steps;
  for (const Effect& effect : cx.program.effects) {
    if (declaration_of(cx, effect).body.empty()) steps.add(count_turn(effect, fighter));
  }
  return steps;
}

Node end_effects(const Context& cx, const Node& fighter) {
  if (cx.program.effects.empty()) return {};
  const Context told = cx.with({});
  PendingStatuses pending(cx.bookkeeping.status_inputs);
  Node steps;
  for (int index = 0; index < std::ssize(cx.program.effects); ++index) {
    steps.add(when(equal(turns_of(cx.program.effects[index], fighter), constant(1)),
                   remove_effect(told, index, fighter, pending)));
  }
  steps.add(pending.settle(told));
  return when(both(negation(cx.bookkeeping.decided), is_standing(fighter)), std::move(steps));
}

}  // namespace sekundant::checker
