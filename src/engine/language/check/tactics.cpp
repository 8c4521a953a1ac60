#include "engine/language/check/tactics.h"

#include <algorithm>
#include <span>

#include "engine/language/check/calls.h"
#include "engine/language/check/expressions.h"
#include "engine/language/check/fields.h"
#include "engine/language/check/loops.h"
#include "engine/language/check/moves.h"
#include "engine/language/check/packed_groups.h"

namespace sekundant::checker {
namespace {

// What a tactic gives for a parameter that it leaves out.
Node default_argument(Builder& build, const Field& field) {
  if (!field.preset.given) return constant(unset);
  return field.kind == Field::Kind::text ? build.text_constant(field.preset.text)
                                         : constant(field.preset.number);
}

// A player's arguments are checked as they are read. A tactic's are worked out, and may be anything.
Node test_argument(const Field& parameter, Label illegal, Label fits) {
  const Node argument = variable(parameter.slot, {Meaning::number});
  Node steps;
  if (parameter.least) steps.add(when(less(argument, constant(*parameter.least)), go(illegal)));
  if (parameter.most) steps.add(when(less(constant(*parameter.most), argument), go(illegal)));
  for (const int allowed : parameter.words) steps.add(when(equal(argument, word(allowed)), go(fits)));
  if (parameter.words.empty()) return steps;
  if (parameter.can_be_none) steps.add(when(equal(argument, nobody()), go(fits)));
  steps.add(sequence(go(illegal), label(fits)));
  return steps;
}

Node try_option(const Context& cx, const Option& option, const std::vector<Expression>& arguments,
                Span span) {
  const Move& move = cx.program.moves[option.move];
  const auto left_out =
      std::span(move.parameters).subspan(std::min(arguments.size(), move.parameters.size()));
  if (arguments.size() > move.parameters.size() || std::ranges::any_of(left_out, &Field::required)) {
    throw CompileError(span,
                       message("language.argument_count", move.id, move.parameters.size(), arguments.size()));
  }
  const Label illegal = cx.build.new_label();
  Node steps = sequence(assign(variable(move.actor, {}), cx.mode.choice->chooser));
  for (std::size_t index = 0; index < move.parameters.size(); ++index) {
    const Field& parameter = move.parameters[index];
    const bool is_given = index < arguments.size();
    if (is_given && parameter.kind == Field::Kind::fighters) {
      steps.add(
          assign(variable(parameter.slot, {}), check_chosen_set(cx, arguments[index], parameter, illegal)));
      continue;
    }
    steps.add(assign(variable(parameter.slot, {}), is_given
                                                       ? check_value(cx, arguments[index], type_of(parameter))
                                                       : default_argument(cx.build, parameter)));
    if (is_given) steps.add(test_argument(parameter, illegal, cx.build.new_label()));
  }
  return sequence(std::move(steps), check_legality(cx, option.move, illegal), go(option.entry),
                  label(illegal));
}

// "choose favourite", where a formula gives the name of the move.
Node choose_by_formula(const Context& cx, const Expression& what) {
  Type any_move{Meaning::word};
  std::vector<std::string> known;
  for (const Move& move : cx.program.moves) {
    any_move.words.push_back(cx.build.word_index(move.id));
    known.push_back(move.id);
  }
  if (what.kind == Expression::Kind::call && !cx.symbols.is_callable(what.text)) {
    if (const Text meant = suggestion(what.text, known); !meant.empty())
      throw CompileError(what.span,
                         message("language.unknown_move", phrase_of(Keyword::move), what.text) + meant);
  }
  Node steps;
  const Node wanted = cx.build.hold(check_value(cx, what, any_move), steps);
  for (const Option& option : cx.mode.choice->options) {
    const Move& move = cx.program.moves[option.move];
    const Node id = *cx.build.find_word(move.id);
    if (!move.settles_choice() || std::ranges::any_of(move.parameters, &Field::required)) continue;
    if (wanted.type.may_be(id.value.index()))
      steps.add(when(equal(wanted, id), try_option(cx, option, {}, what.span)));
  }
  return steps;
}

// `none`, and then each value of the parameter. It is one loop, since two would double the code for each such
// parameter.
Node each_or_none(Builder& build, const Move& move, const Field& field, const Visitor& visit) {
  const Type type = type_of(field);
  if (field.kind == Field::Kind::word) {
    std::vector<int> words{none.index()};
    words.insert(words.end(), field.words.begin(), field.words.end());
    return each_word(build, words, visit);
  }
  if (field.kind != Field::Kind::item) return count_from(build, nobody(), fighter_count(), type, visit);
  const Node actor = variable(move.actor, {Meaning::fighter});
  const int slot = build.program().sheet[field.list].slot;
  const Node first = cell(slot + first_row, type, actor);
  return count_from(
      build, minus(first, constant(1)), cell(slot + end_row, type, actor), type, [&](const Node& row) {
        Node steps;
        const Node item = build.hold(node(Node::Kind::branch, type, less(row, first), nobody(), row), steps);
        if (!build.program().sheet[field.list].changes) return sequence(std::move(steps), visit(item));
        return sequence(std::move(steps),
                        when(either(equal(item, nobody()), is_held(build.program(), item)), visit(item)));
      });
}

// Runs `found` for every legal way to fill the move's parameters from this one on.
Node each_legal(const Context& cx, const Option& option, std::size_t parameter, const Node& found) {
  const Move& move = cx.program.moves[option.move];
  if (parameter == move.parameters.size()) {
    const Label illegal = cx.build.new_label();
    return sequence(check_legality(cx, option.move, illegal), found, label(illegal));
  }
  cx.budget.spend(cx.symbols.moves[option.move]->name.span);
  const NestingLevel level = cx.budget.go_deeper();
  const Field& field = move.parameters[parameter];
  const Visitor with = [&](const Node& argument) {
    return sequence(assign(variable(field.slot, {}), argument), each_legal(cx, option, parameter + 1, found));
  };
  if (field.can_be_none) return each_or_none(cx.build, move, field, with);
  switch (field.kind) {
    case Field::Kind::fighter: return each_fighter(cx.build, with);
    case Field::Kind::fighters:
      return each_set(cx.build, field, variable(move.actor, {Meaning::fighter}), with);
    case Field::Kind::item:
      return each_item(cx.build, variable(move.actor, {Meaning::fighter}), field.list, with);
    case Field::Kind::word: return each_word(cx.build, field.words, with);
    case Field::Kind::yes_no: return count_from(cx.build, constant(0), constant(2), {Meaning::yes_no}, with);
    default: return field.required ? Node() : with(default_argument(cx.build, field));
  }
}

}  // namespace

Node inline_tactics(const Context& cx, const ChoiceSite& site, bool answers) {
  const Context in_tactic =
      cx.with({.stage = Mode::Stage::tactic, .quiet = true, .choice = &site, .mover = cx.mode.mover});
  Node steps;
  for (int index = static_cast<int>(cx.program.tactics.size()); index-- > 0;) {
    const auto tactic = std::ranges::find_if(cx.rules.tactics, [&](const syntax::Tactic& written) {
      return written.name.text == cx.program.tactics[index] && written.answers == answers;
    });
    if (tactic == cx.rules.tactics.end()) continue;
    Scope scope = Scope::of_fighter(site.chooser);
    if (answers && cx.mode.mover != nullptr)
      scope.locals.define(spelling_of(Keyword::attacker), *cx.mode.mover);
    Node body = inline_steps(in_tactic, tactic->body, std::move(scope));
    Node is_his = equal(cell(tactic_column, {Meaning::number}, site.chooser), constant(index));
    steps.add(index == 0 ? std::move(body) : when(std::move(is_his), std::move(body)));
  }
  return steps;
}

// The same code runs twice. With `wanted` at 0 it only counts the legal moves. Then `wanted` is rolled, and
// the second pass leaves through the option at which the count reaches it.
Node choose_at_random(const Context& cx, const ChoiceSite& site, Node if_none) {
  const Node wanted = cx.build.new_variable({Meaning::number});
  const Node seen = cx.build.new_variable({Meaning::number});
  const Label again = cx.build.new_label();
  Node steps = sequence(assign(wanted, constant(0)), label(again), assign(seen, constant(0)));
  for (const Option& option : site.options) {
    const Move& move = cx.program.moves[option.move];
    if (!move.is_playable()) continue;
    steps.add(assign(variable(move.actor, {}), site.chooser));
    steps.add(
        each_legal(cx, option, 0, sequence(increment(seen), when(equal(seen, wanted), go(option.entry)))));
  }
  steps.add(when(equal(seen, constant(0)), std::move(if_none)));
  steps.add(when(equal(seen, constant(1)), assign(wanted, seen), assign(wanted, one_die(seen))));
  steps.add(go(again));
  return steps;
}

Node check_choose(const Context& cx, const Statement& written) {
  const ChoiceSite* site = cx.mode.choice;
  if (site == nullptr) throw CompileError(written.span, message("language.choose_misplaced"));
  if (written.parts.empty()) return go(site->at_random);

  const Expression& what = written.parts[0];
  const bool is_bare = what.kind == Expression::Kind::name && !cx.locals().contains(what.text);
  if (is_bare || what.kind == Expression::Kind::call) {
    for (const Option& option : site->options) {
      const Move& move = cx.program.moves[option.move];
      if (move.id == what.text && move.settles_choice()) return try_option(cx, option, what.parts, what.span);
    }
    if (std::ranges::count(cx.program.moves, what.text, &Move::id) > 0) return {};
  }
  return choose_by_formula(cx, what);
}

}  // namespace sekundant::checker
