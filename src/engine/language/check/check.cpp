// The order in which a rule file is checked, which is also the order in which a fight runs.
#include "engine/language/check/check.h"

#include "engine/language/check/arrivals.h"
#include "engine/language/check/calls.h"
#include "engine/language/check/club_terms.h"
#include "engine/language/check/decks.h"
#include "engine/language/check/declarations.h"
#include "engine/language/check/fields.h"
#include "engine/language/check/keep.h"
#include "engine/language/check/lead_ins.h"
#include "engine/language/check/loops.h"
#include "engine/language/check/outcome.h"
#include "engine/language/check/solo.h"
#include "engine/language/check/statements.h"
#include "engine/language/check/translations.h"
#include "engine/language/check/variables.h"
#include "engine/program/gender.h"

namespace sekundant::checker {
namespace {

Node settle_settings(const Context& cx, bool automatic) {
  Node steps;
  for (std::size_t index = 0; index < cx.symbols.settings.size(); ++index) {
    const syntax::Field& written = *cx.symbols.settings[index];
    const Field& field = cx.program.settings[index];
    if (field.can_be_auto != automatic) continue;
    Node place = variable(field.slot, type_of(field), field.id);
    place.span = written.name.span;
    cx.report.attempt([&] {
      Node filled = fill_default(cx, written, field, place);
      steps.add(automatic ? skippable_in_solo(cx, std::move(filled)) : std::move(filled));
    });
    cx.symbols.globals[written.inner_name.text] = place;
  }
  return steps;
}

// All that can refuse a fight comes before the first roll, so that it can be checked without dice.
Node check_terms(const Context& cx) {
  Node steps = sequence(settle_settings(cx, false), begin_arrival(cx));
  steps.add(unless_exempt(cx, check_block(cx, cx.rules.needs)));
  Node club_terms = check_club_terms(cx);
  steps.add(each_new_fighter(cx.build, [&](const Node& fighter) {
    Scope scope = Scope::of_fighter(fighter);
    Node defaults = fill_sheet_defaults(cx.in(scope), fighter);
    Node needs = check_block(cx.in(scope), cx.rules.sheet_needs);
    mark_sheet_refusals(cx.program, needs);
    return sequence(std::move(defaults), unless_exempt(cx, std::move(needs)),
                    assign(cell(cx.bookkeeping.last_move_column, {}, fighter), nobody()));
  }));
  steps.add(only_at_start(cx, sequence(unless_exempt(cx, std::move(club_terms)),
                                       assign(cx.bookkeeping.last_side, minus(side_count(), constant(1))))));
  return steps;
}

Node check_start(const Context& cx) {
  Node once = sequence(shuffle_all_decks(cx), settle_settings(cx, true));
  cx.symbols.sheet_attributes = cx.symbols.attributes;
  return sequence(only_at_start(cx, std::move(once)), start_variables(cx));
}

// With no `fight:` of their own, the rules are a plain exchange of turns.
syntax::Block plain_turns(Span span) {
  const Expression next{
      .kind = Expression::Kind::name, .span = span, .text = spelling_of(Keyword::next_in_turn)};
  return {{.kind = Statement::Kind::repeat,
           .span = span,
           .body = {{.kind = Statement::Kind::moves, .span = span, .parts = {next}}}}};
}

Node check_fight(const Context& cx) {
  // No status is settled in a solo move, so it is checked before the status rules are known.
  Node steps = sequence(cx.build.note({.kind = Note::Kind::begin}), check_solo_moves(cx));
  cx.bookkeeping.status_inputs = find_status_inputs(cx);
  cx.report.attempt([&] { steps.add(sequence(settle_all(cx), end_if_decided(cx))); });

  const Span top = cx.rules.title ? cx.rules.title->span : Span{0, 0, 1};
  if (!cx.rules.fight && cx.program.moves.empty()) {
    cx.report.error(top, message("language.no_fight"));
    return steps;
  }
  const syntax::Block turns = plain_turns(top);
  Scope scope{.is_fight = true};
  steps.add(with_lead_in(cx.in(scope), [&](const Context& inside) {
    return check_block(inside, cx.rules.fight ? *cx.rules.fight : turns);
  }));
  steps.add(sequence(label(cx.bookkeeping.finish), marker(Op::finish)));

  for (const syntax::Block& afterwards : cx.rules.afterwards)
    steps.add(inline_steps(cx.with({.stage = Mode::Stage::afterwards}), afterwards, {}));
  steps.add(marker(Op::halt));
  return steps;
}

}  // namespace

Node check_rules(const syntax::Rules& rules, int first_common_file, Program& program,
                 std::vector<Diagnostic>& diagnostics) {
  Reporter report(diagnostics, first_common_file);
  InliningBudget budget(report);
  Builder build(program, budget);
  Symbols symbols;
  Bookkeeping bookkeeping(build);
  Scope scope;
  const Context cx{rules, program, report, budget, build, symbols, bookkeeping, &scope};

  declare_translations(rules, program.lexicon, report);
  declare_all(cx);
  program.gender = find_gender_terms(program);
  Node terms = check_terms(cx.with(Mode::condition()));
  Node start = check_start(cx.with({.stage = Mode::Stage::start}));
  Node fight = check_fight(cx);
  declare_correctable(cx, fight);
  declare_peace(cx);
  warn_of_unused(rules, symbols, report);
  return sequence(std::move(terms), copy_kept_fields(cx), std::move(start), end_arrival(cx),
                  std::move(fight));
}

}  // namespace sekundant::checker
