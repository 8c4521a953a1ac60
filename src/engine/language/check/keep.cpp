#include "engine/language/check/keep.h"

#include "engine/language/check/assignments.h"
#include "engine/language/check/expressions.h"
#include "engine/language/check/fields.h"
#include "engine/language/check/loops.h"

namespace sekundant::checker {
namespace {

// The column that a `keep` compares its value with, to tell whether the club has anything to change.
int stored_column_of(const Context& cx, const Field& field) {
  if (!cx.program.has(changes::keep_compares_with_stored_sheet)) return field.slot;
  const auto [found, is_new] = cx.bookkeeping.stored_columns.try_emplace(field.slot);
  if (is_new) found->second = cx.build.new_column(field.id);
  return found->second;
}

Node keep_field(const Context& cx, const Statement& written, int index) {
  const Field& field = cx.program.sheet[index];
  Node steps;
  const Node fighter = cx.build.hold(check_fighter(cx, written.parts[0].parts[0]), steps);
  const int stored = stored_column_of(cx, field);
  Node kept = cx.build.note(
      {.kind = Note::Kind::keep, .text = field.id, .field = index, .stored_column = stored}, fighter);
  kept.add(cell(stored, type_of(field), fighter, field.id));
  kept.add(check_new_value(cx, cell(field.slot, type_of(field), fighter, field.id), written));
  steps.add(std::move(kept));
  return steps;
}

}  // namespace

Node check_keep(const Context& cx, const Statement& written) {
  if (cx.mode.stage != Mode::Stage::afterwards)
    throw CompileError(written.span, message("language.keep_too_early"));
  const Expression& target = written.parts[0];
  std::vector<std::string> known;
  for (int index = 0; index < std::ssize(cx.program.sheet); ++index) {
    const Field::Kind kind = cx.program.sheet[index].kind;
    if (kind == Field::Kind::list || kind == Field::Kind::dice) continue;
    const syntax::Field& declared = *cx.symbols.sheet[index];
    known.push_back(declared.inner_name.text);
    if (target.kind != Expression::Kind::member || target.text != known.back()) continue;
    cx.symbols.used.insert(declared.name.span);
    return keep_field(cx, written, index);
  }
  throw CompileError(target.span, message("language.keep_what") + suggestion(target.text, known));
}

Node copy_kept_fields(const Context& cx) {
  if (cx.bookkeeping.stored_columns.empty()) return {};
  return each_fighter(cx.build, [&](const Node& fighter) {
    Node steps;
    for (const auto& [field, copy] : cx.bookkeeping.stored_columns)
      steps.add(assign(cell(copy, {}, fighter), cell(field, {Meaning::number}, fighter)));
    return steps;
  });
}

}  // namespace sekundant::checker
