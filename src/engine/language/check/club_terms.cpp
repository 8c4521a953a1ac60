#include "engine/language/check/club_terms.h"

#include <algorithm>

#include "engine/language/check/expressions.h"
#include "engine/language/keyword_hints.h"

namespace sekundant::checker {
namespace {

void declare_treated(Program& program, const Expression& name) {
  const auto field = std::ranges::find(program.sheet, name.text, &Field::id);
  if (field == program.sheet.end() || field->required)
    throw CompileError(name.span, message("language.treats_what"));
  program.club.treated.push_back(static_cast<int>(field - program.sheet.begin()));
}

void declare_for_one_fight(Program& program, const Expression& name) {
  const auto field = std::ranges::find(program.sheet, name.text, &Field::id);
  if (field == program.sheet.end() || field->kind == Field::Kind::list)
    throw CompileError(name.span, message("language.this_fight_what"));
  field->for_one_fight = true;
}

void declare_club_event(Program& program, const Expression& name) {
  const auto event = std::ranges::find(program.moves, name.text, &Move::id);
  if (event == program.moves.end() || event->kind != Move::Kind::event ||
      std::ranges::any_of(event->parameters, &Field::takes_fighters))
    throw CompileError(name.span, message("language.events_what"));
  program.club.events.push_back(static_cast<int>(event - program.moves.begin()));
}

Node check_club_line(const Context& cx, const syntax::Formula& line) {
  ClubTerms& club = cx.program.club;
  if (const bool is_days = line.name.is(Keyword::rest_days); is_days || line.name.is(Keyword::rest_each)) {
    const Node term = cx.build.new_variable({is_days ? Meaning::number : Meaning::yes_no});
    (is_days ? club.rest_days : club.rest_each) = term.index;
    return assign(term, check_value(cx, line.value, term.type));
  }
  if (line.name.is(Keyword::characters)) {
    if (line.value.kind != Expression::Kind::text) check_value(cx, line.value, {Meaning::text});
    club.characters = line.value.text;
  } else if (line.name.is(Keyword::treats)) {
    declare_treated(cx.program, line.value);
  } else if (line.name.is(Keyword::this_fight)) {
    declare_for_one_fight(cx.program, line.value);
  } else if (line.name.is(Keyword::events)) {
    declare_club_event(cx.program, line.value);
  } else {
    using enum Keyword;
    const std::vector<std::string> known =
        spellings_of({characters, rest_days, rest_each, treats, this_fight, events});
    throw CompileError(line.name.span, message("language.wrong_word", one_of({known.begin(), known.end()})) +
                                           name_suggestion(line.name.text, known));
  }
  return {};
}

// Whether the code reads anything that only a fight has. Every way to reach another fighter reads the count
// of fighters, so that register stands for them all.
bool needs_a_fight(const Program& program, const Node& tree) {
  const auto has_slot = [&](const std::vector<Field>& fields, auto is_meant) {
    return std::ranges::any_of(
        fields, [&](const Field& field) { return field.slot == tree.index && is_meant(field); });
  };
  if (tree.kind == Node::Kind::variable) {
    return tree.index == fighter_count_register || tree.index == side_count_register ||
           has_slot(program.settings, [](const Field& field) { return field.required; });
  }
  if (tree.kind == Node::Kind::cell &&
      (tree.index == side_name_column ||
       has_slot(program.sheet, [](const Field& field) { return field.for_one_fight; })))
    return true;
  return std::ranges::any_of(tree.parts, [&](const Node& part) { return needs_a_fight(program, part); });
}

void mark_refusals(Program& program, const Node& tree) {
  if (tree.kind == Node::Kind::refuse) program.notes[tree.index].judges_sheet_alone = true;
  for (const Node& part : tree.parts) mark_refusals(program, part);
}

}  // namespace

Node check_club_terms(const Context& cx) {
  Node steps;
  for (const syntax::Formula& line : cx.rules.club)
    cx.report.attempt([&] { steps.add(check_club_line(cx, line)); });
  return steps;
}

void mark_sheet_refusals(Program& program, const Node& needs) {
  for (const Node& line : needs.parts) {
    if (!needs_a_fight(program, line)) mark_refusals(program, line);
  }
}

}  // namespace sekundant::checker
