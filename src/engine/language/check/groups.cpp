#include "engine/language/check/groups.h"

#include "engine/language/check/decks.h"
#include "engine/language/check/effects.h"
#include "engine/language/check/expressions.h"
#include "engine/language/check/members.h"
#include "engine/language/check/packed_groups.h"
#include "engine/language/check/tables.h"
#include "engine/language/keyword_hints.h"

namespace sekundant::checker {
namespace {

[[noreturn]] void throw_not_a_group(const Context& cx, const Expression& group) {
  std::vector<std::string> known = spellings_of({Keyword::fighters, Keyword::enemies, Keyword::allies});
  add_names(known, cx.symbols.tables);
  for (const auto& [id, attribute] : cx.attributes()) {
    if (attribute.kind != Attribute::Kind::list) continue;
    if (id == group.text)
      throw CompileError(group.span, message("language.whose", id, phrase_of(Keyword::actor)));
    known.push_back(id);
  }
  throw CompileError(group.span, message("language.not_a_group") + name_suggestion(group.text, known));
}

Node each_number(const Context& cx, const Expression& range, const Visitor& visit) {
  Node first = check_number(cx, range.parts[0]);
  Node last = rounded(Op::floor, check_number(cx, range.parts[1]));
  return count_from(cx.build, std::move(first), plus(std::move(last), constant(1)), {Meaning::number}, visit);
}

// The first listed of each side.
Node each_leader(Builder& build, const Visitor& visit) {
  const Node next_side = build.new_variable({Meaning::side});
  return sequence(assign(next_side, constant(0)), each_fighter(build, [&](const Node& fighter) {
                    return when(equal(side_of(fighter), next_side),
                                sequence(increment(next_side), visit(fighter)));
                  }));
}

// Whether it is a value that holds a group, as a parameter or `faces(5d6)` does.
bool names_packed(const Context& cx, const Expression& group) {
  if (group.kind == Expression::Kind::call) return true;
  if (const Node* local = group.kind == Expression::Kind::name ? cx.locals().find(group.text) : nullptr)
    return is_packed(local->type);
  const auto attribute = cx.attributes().find(group.text);
  const auto global = cx.symbols.globals.find(group.text);
  return (attribute != cx.attributes().end() && is_packed(attribute->second.type)) ||
         (global != cx.symbols.globals.end() && is_packed(global->second.type));
}

// Groups that the language has gained since its first release, and whose names a rule file may have taken.
Node each_in_fallback_group(const Context& cx, const Expression& group, const Visitor& visit) {
  const bool bare = group.kind == Expression::Kind::name;
  if (bare && group.is(Keyword::leaders)) return each_leader(cx.build, visit);
  if (bare && group.is(Keyword::effects) && !cx.program.effects.empty())
    return each_word(cx.build, effect_words(cx), visit);
  if (!group.is(Keyword::team) || (bare ? !cx.scope->subject : group.kind != Expression::Kind::member))
    throw_not_a_group(cx, group);
  Node steps;
  const Node member = bare ? *cx.scope->subject : cx.build.hold(check_fighter(cx, group.parts[0]), steps);
  steps.add(each_fighter(cx.build, [&](const Node& other) {
    return when(both(equal(side_of(other), side_of(member)), is_standing(other)), visit(other));
  }));
  return steps;
}

Node each_row(const Context& cx, const syntax::Table& table, const Visitor& visit) {
  if (table.is_deck) return each_card(cx, table, visit);
  if (const std::vector<int> keys = keys_of(cx.build, table); !keys.empty())
    return each_word(cx.build, keys, visit);
  const int first = first_row_of(cx.rules, table);
  return count_from(cx.build, constant(first), constant(first + std::ssize(table.rows)),
                    row_type(cx.rules, table), visit);
}

}  // namespace

Node each_in(const Context& cx, const Expression& group, const Visitor& visit) {
  using Kind = Expression::Kind;
  cx.budget.spend(group.span);
  const NestingLevel level = cx.budget.go_deeper();
  if (group.kind == Kind::where) {
    return each_in(cx, group.parts[0], [&](const Node& element) {
      Node condition = check_condition(cx.about(element), group.parts[1]);
      return when(std::move(condition), visit(element));
    });
  }
  if (group.kind == Kind::range) return each_number(cx, group, visit);
  if (names_packed(cx, group)) {
    Node packed = check_value(cx, group);
    if (!is_packed(packed.type)) throw_not_a_group(cx, group);
    return each_packed(cx.build, std::move(packed), visit);
  }

  Node steps;
  const bool bare = group.kind == Kind::name;
  if (const auto owned = find_owned_attribute(cx, group, steps);
      owned && owned->attribute.kind == Attribute::Kind::list) {
    steps.add(each_item(cx.build, owned->owner, owned->attribute.index, visit));
    return steps;
  }
  if (bare && group.is(Keyword::fighters)) return each_fighter(cx.build, visit);
  if ((bare || group.kind == Kind::member) && (group.is(Keyword::enemies) || group.is(Keyword::allies))) {
    if (bare && !cx.scope->subject)
      throw CompileError(group.span, message("language.whose", group.text, phrase_of(Keyword::fighter)));
    const Node fighter = bare ? *cx.scope->subject : cx.build.hold(check_fighter(cx, group.parts[0]), steps);
    steps.add(each_related(cx.build, fighter, group.is(Keyword::allies), visit));
    return steps;
  }
  if (const syntax::Table* table = bare ? cx.symbols.use_table(group.text) : nullptr)
    return each_row(cx, *table, visit);
  return each_in_fallback_group(cx, group, visit);
}

Node check_aggregate(const Context& cx, const Expression& call) {
  const Expression& argument = call.parts[0];
  const bool is_any = call.is(Keyword::any);
  const Label done = cx.build.new_label();
  Node total = cx.build.new_variable({is_any ? Meaning::yes_no : Meaning::number});
  Node steps = sequence(assign(total, constant(0)));
  if (is_any || call.is(Keyword::count_of)) {
    steps.add(each_in(cx, argument, [&](const Node&) {
      return is_any ? sequence(assign(total, truth(true)), go(done)) : increment(total);
    }));
    return sequence(std::move(steps), label(done), total);
  }
  if (argument.kind != Expression::Kind::of) throw CompileError(argument.span, message("language.of_alone"));

  const Expression& group = argument.parts[1];
  const Op op = call.is(Keyword::sum) ? Op::add : call.is(Keyword::min) ? Op::minimum : Op::maximum;
  const Node started = cx.build.new_variable({Meaning::yes_no});
  steps.add(assign(started, truth(op == Op::add)));
  steps.add(each_in(cx, group, [&](const Node& element) {
    Node step;
    const Node term = cx.build.hold(check_number(cx.about(element), argument.parts[0]), step);
    step.add(when(started, assign(total, calculate(op, total, term)),
                  sequence(assign(total, term), assign(started, truth(true)))));
    return step;
  }));
  if (group.kind == Expression::Kind::name || group.kind == Expression::Kind::member) total.name = group.text;
  return giving(std::move(steps), total);
}

Node check_pick(const Context& cx, const Expression& call) {
  const Label done = cx.build.new_label();
  const Node left = cx.build.new_variable({Meaning::number});
  Node steps;
  if (call.is(Keyword::random)) {
    cx.mode.expect_may_roll(call.span);
    // The group is gone through twice, and must be the same both times.
    steps = sequence(assign(left, constant(0)), each_in(cx.with(Mode::read_only()), call.parts[0],
                                                        [&](const Node&) { return increment(left); }));
    steps.add(roll_up_to(left));
  }
  Node picked;
  Node search = each_in(cx, call.parts[0], [&](const Node& element) {
    picked = cx.build.new_variable(element.type);
    if (call.is(Keyword::last)) return assign(picked, element);
    Node take = sequence(assign(picked, element), go(done));
    if (call.is(Keyword::first)) return take;
    return when(equal(left, constant(1)), std::move(take), assign(left, minus(left, constant(1))));
  });
  steps = sequence(std::move(steps), assign(picked, nobody()), std::move(search), label(done));
  if (call.is(Keyword::random) && !cx.mode.quiet && picked.type.meaning != Meaning::row) {
    const bool is_range = call.parts[0].kind == Expression::Kind::range;
    Node told = cx.build.note({.kind = Note::Kind::pick, .text = call.text, .picks_from_range = is_range});
    told.add(picked);
    steps.add(std::move(told));
  }
  return giving(std::move(steps), picked);
}

}  // namespace sekundant::checker
