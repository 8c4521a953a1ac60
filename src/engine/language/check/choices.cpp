#include "engine/language/check/choices.h"

#include <algorithm>

#include "engine/language/check/arrivals.h"
#include "engine/language/check/effects.h"
#include "engine/language/check/expressions.h"
#include "engine/language/check/groups.h"
#include "engine/language/check/loops.h"
#include "engine/language/check/moves.h"
#include "engine/language/check/outcome.h"
#include "engine/language/check/tactics.h"
#include "engine/language/check/turn_order.h"

namespace sekundant::checker {
namespace {

Node is_absent(const Node& fighter) {
  return either(equal(fighter, nobody()), negation(is_standing(fighter)));
}

// Those of the kind that are named, or all if none is; with the events and the checks, and on a turn the
// courtesies.
std::vector<int> offered_moves(const Context& cx, const std::vector<syntax::Name>& names, Move::Kind kind,
                               Span span) {
  std::vector<int> offered;
  std::vector<std::string> known;
  bool any_own = false;
  for (int index = 0; index < std::ssize(cx.program.moves); ++index) {
    const Move& move = cx.program.moves[index];
    const bool named = names.empty() || std::ranges::find(names, move.id, &syntax::Name::text) != names.end();
    if (move.kind == kind) known.push_back(move.id);
    if ((move.kind == kind && named) || !move.settles_choice() ||
        (move.kind == Move::Kind::courtesy && kind == Move::Kind::move)) {
      offered.push_back(index);
      cx.symbols.used.insert(cx.symbols.moves[index]->name.span);
      any_own = any_own || move.kind == kind;
    }
  }
  const std::string_view keyword = phrase_of(kind == Move::Kind::move ? Keyword::move : Keyword::answer);
  for (const syntax::Name& name : names) {
    if (std::ranges::find(known, name.text) == known.end()) {
      throw CompileError(name.span,
                         message("language.unknown_move", keyword, name.text) + suggestion(name.text, known));
    }
  }
  // A move whose head had a mistake is missing here, and has been reported already.
  if (!any_own && std::ranges::count(cx.rules.moves, kind, &syntax::Move::kind) > 0 && cx.report.has_errors())
    throw CompileError();
  if (!any_own) throw CompileError(span, message("language.nothing_to_choose", keyword));
  return offered;
}

Node pass_turn(const Context& cx, const Node& fighter) {
  return sequence(marker(Op::tick, move_tick), cx.build.note({.kind = Note::Kind::pass}, fighter),
                  record_turn(cx.bookkeeping, fighter));
}

// The driver sets the register at a choice, and the fighter's column takes it from there. The register is 0
// again by the next choice, so the odds from any position foresee no lapse.
Node note_lapse(const Context& cx, const Node& fighter, bool is_chosen) {
  if (cx.program.lapse_register == no_register) return {};
  const Node has_lapsed = variable(cx.program.lapse_register, {Meaning::yes_no});
  return sequence(assign(cell(cx.bookkeeping.lapsed_column, {}, fighter), has_lapsed),
                  is_chosen ? assign(has_lapsed, truth(false)) : Node());
}

// Every choice has this shape. The driver goes on from `choose` to one of the labels below it.
//
//   again:      end the fight if it is decided; go to `done` if the chooser is absent
//               choose
//   tactic:     his tactic, and then any legal move at random; each goes to an option
//   corrected:  what follows a correction; go to `again`
//   joined:     set up those who have joined; go to `again`
//   option:     the move's conditions; accept; `accepted(move)`; go to `done`, or to `again` if the move
//               is an event or a check
//   done:
struct ChoiceSpec {
  Choice::Kind kind = Choice::Kind::turn;
  Node chooser;  // Where several may move, it is worked out afresh after each event.
  std::vector<int> moves;
  std::function<Node(int move)> accepted;
  std::function<Node(const Node& chooser)> passed;  // For one who has no legal move.
  int due_column = -1;
};

Node offer_choice(const Context& cx, ChoiceSpec spec) {
  Builder& build = cx.build;
  const Label again = build.new_label();
  const Label done = build.new_label();
  ChoiceSite site{.chooser = build.new_variable({Meaning::fighter}), .at_random = build.new_label()};
  for (const int move : spec.moves) site.options.push_back({move, build.new_label()});
  Choice choice{spec.kind, site.chooser.index, site.options, build.new_label(), build.new_label()};
  if (cx.program.has(changes::lineups_can_change)) choice.joined = build.new_label();
  choice.due_column = spec.due_column;
  const Node asked = build.choice(choice);

  Node steps = sequence(label(again), end_if_decided(cx), assign(site.chooser, std::move(spec.chooser)),
                        when(is_absent(site.chooser), go(done)), asked);
  steps.add(sequence(label(choice.tactic), note_lapse(cx, site.chooser, false),
                     inline_tactics(cx, site, spec.kind == Choice::Kind::answer), label(site.at_random)));
  Node stuck = spec.passed ? spec.passed(site.chooser) : Node();
  steps.add(
      choose_at_random(cx, site, sequence(note_lapse(cx, site.chooser, true), std::move(stuck), go(done))));
  steps.add(sequence(label(choice.corrected), after_correction(cx, site.chooser), go(again)));
  if (choice.joined) steps.add(sequence(label(*choice.joined), call_arrival(cx), go(again)));
  for (const Option& option : site.options) {
    const Move& move = cx.program.moves[option.move];
    steps.add(
        sequence(label(option.entry), check_legality(cx, option.move), marker(Op::accept, option.move)));
    if (move.settles_choice()) {
      steps.add(note_lapse(cx, variable(move.actor, {}), true));
      steps.add(sequence(spec.accepted(option.move), go(done)));
    } else {
      steps.add(sequence(perform_move(cx, option.move), go(again)));
    }
  }
  steps.add(label(done));
  return steps;
}

}  // namespace

Node check_turn(const Context& cx, const Statement& written) {
  cx.mode.expect_in_fight(written.span);
  const bool is_free = written.kind == Statement::Kind::anyone;
  Node steps;
  const Node chooser = is_free ? next_in_turn(cx.build, cx.bookkeeping)
                               : cx.build.hold(check_fighter(cx, written.parts[0]), steps);
  const std::vector<int> moves = offered_moves(cx, written.offered, Move::Kind::move, written.span);
  const Label turn_lost = cx.build.new_label();
  const Label done = cx.build.new_label();
  if (!is_free && (!cx.rules.before_turn.empty() || !cx.program.effects.empty())) {
    steps.add(sequence(end_if_decided(cx), when(is_absent(chooser), go(done))));
    steps.add(begin_turn(cx, chooser, turn_lost));
  }
  steps.add(offer_choice(cx, {is_free ? Choice::Kind::free : Choice::Kind::turn, chooser, moves,
                              [&](int move) { return perform_move(cx, move, is_free); },
                              [&](const Node& fighter) { return pass_turn(cx, fighter); }}));
  steps.add(sequence(label(turn_lost), is_free ? Node() : end_effects(cx, chooser), label(done)));
  return steps;
}

// All their turns begin at once, so that those who lose theirs are never waited for.
Node check_team_turn(const Context& cx, const Statement& written) {
  cx.mode.expect_in_fight(written.span);
  const std::vector<int> moves = offered_moves(cx, written.offered, Move::Kind::move, written.span);
  const int due_column = cx.build.new_column("due");
  const auto is_due = [&](const Node& fighter) { return cell(due_column, {Meaning::yes_no}, fighter); };
  const auto end_turn = [&](const Node& fighter) {
    return sequence(assign(is_due(fighter), truth(false)), end_effects(cx, fighter));
  };
  const auto first_due = [&] {
    const Node found = cx.build.new_variable({Meaning::fighter});
    const Label done = cx.build.new_label();
    return sequence(each_fighter(cx.build,
                                 [&](const Node& fighter) {
                                   return when(both(is_due(fighter), is_standing(fighter)),
                                               sequence(assign(found, fighter), go(done)));
                                 }),
                    assign(found, nobody()), label(done), found);
  };

  Node steps = each_in(cx, written.parts[0], [&](const Node& member) {
    common_type(cx, {Meaning::fighter}, member.type, written.parts[0].span);
    return assign(is_due(member), truth(true));
  });
  steps = sequence(std::move(steps), each_fighter(cx.build, [&](const Node& fighter) {
                     const Label turn_lost = cx.build.new_label();
                     const Label begun = cx.build.new_label();
                     return when(both(is_due(fighter), is_standing(fighter)),
                                 sequence(end_if_decided(cx), begin_turn(cx, fighter, turn_lost, true),
                                          go(begun), label(turn_lost), count_passive_effects(cx, fighter),
                                          end_turn(fighter), label(begun)));
                   }));
  const Label again = cx.build.new_label();
  Node one_moves = offer_choice(
      cx, {Choice::Kind::team, first_due(), moves,
           [&](int move) {
             const Node actor = variable(cx.program.moves[move].actor, {Meaning::fighter});
             Node made = perform_move(cx, move);
             return sequence(count_passive_effects(cx, actor), std::move(made), end_turn(actor));
           },
           [&](const Node& fighter) {
             return sequence(count_passive_effects(cx, fighter), pass_turn(cx, fighter), end_turn(fighter));
           },
           due_column});
  steps.add(sequence(label(again), marker(Op::checkpoint),
                     when(unequal(first_due(), nobody()), sequence(std::move(one_moves), go(again)))));
  steps.add(
      each_fighter(cx.build, [&](const Node& fighter) { return assign(is_due(fighter), truth(false)); }));
  return steps;
}

Node check_answer(const Context& cx, const Expression& written) {
  cx.mode.expect_in_fight(written.span);
  std::vector<syntax::Name> names;
  for (const Expression& name : std::span(written.parts).subspan(1)) names.push_back({name.text, name.span});
  Node reply = cx.build.new_variable({Meaning::word});
  Node steps = sequence(assign(reply, nobody()));
  const Node chooser = cx.build.hold(check_fighter(cx, written.parts[0]), steps);
  steps.add(offer_choice(cx, {Choice::Kind::answer, chooser,
                              offered_moves(cx, names, Move::Kind::answer, written.span), [&](int move) {
                                const Node said = *cx.build.find_word(cx.program.moves[move].id);
                                reply.type.words.push_back(said.value.index());
                                return sequence(perform_move(cx, move), assign(reply, said));
                              }}));
  return giving(std::move(steps), reply);
}

// Each choice is put by in hidden columns. Only when all are in are the moves made, in listed order.
Node check_secret_turn(const Context& cx, const Statement& written) {
  cx.mode.expect_in_fight(written.span);
  const std::vector<int> moves = offered_moves(cx, written.offered, Move::Kind::move, written.span);
  const int chosen_column = cx.build.new_column("move");
  std::vector<int> argument_columns;
  const auto argument = [&](std::size_t index, const Node& fighter) {
    if (index == argument_columns.size()) argument_columns.push_back(cx.build.new_column("argument"));
    return cell(argument_columns[index], {Meaning::number}, fighter);
  };

  Node collect = each_fighter_so_far(cx.build, [&](const Node& fighter) {
    return offer_choice(
        cx, {Choice::Kind::secret, fighter, moves, [&](int move) {
               Node steps = sequence(assign(cell(chosen_column, {}, fighter), constant(move + 1)));
               for (std::size_t index = 0; const Field& parameter : cx.program.moves[move].parameters) {
                 steps.add(assign(argument(index++, fighter), variable(parameter.slot, {})));
               }
               return steps;
             }});
  });
  Node reveal = each_fighter(cx.build, [&](const Node& fighter) {
    const Node chosen = cx.build.new_variable({Meaning::number});
    Node steps = sequence(assign(chosen, cell(chosen_column, chosen.type, fighter)),
                          assign(cell(chosen_column, {}, fighter), constant(0)));
    for (const int move : moves) {
      const Move& declared = cx.program.moves[move];
      if (!declared.settles_choice()) continue;
      Node made = sequence(assign(variable(declared.actor, {}), fighter));
      for (std::size_t index = 0; const Field& parameter : declared.parameters) {
        made.add(assign(variable(parameter.slot, {}), argument(index, fighter)));
        made.add(assign(argument(index++, fighter), constant(0)));
      }
      made.add(perform_move(cx, move, true));
      steps.add(when(equal(chosen, constant(move + 1)), std::move(made)));
    }
    return steps;
  });
  return sequence(std::move(collect), std::move(reveal));
}

}  // namespace sekundant::checker
