#include "engine/language/check/variables.h"

#include "engine/language/check/expressions.h"
#include "engine/language/check/fields.h"
#include "engine/language/check/loops.h"

namespace sekundant::checker {
namespace {

// Its first value, and in `type` what it may hold from then on.
Node first_value(const Context& cx, const syntax::Variable& written, Type& type) {
  if (written.domain) {
    type = type_of(check_domain(cx, *written.domain, FieldUse::variable));
    return check_value(cx, written.value, type);
  }
  Node first = check_value(cx, written.value);
  type = {first.type.meaning == Meaning::nothing ? Meaning::fighter : first.type.meaning, first.type.of};
  return first;
}

Node start_place(const Context& cx, const syntax::Variable& written, const Node& place, Node first) {
  Node steps = sequence(assign(place, std::move(first)));
  steps.parts.back().show = written.reported ? Node::Show::start : Node::Show::working;
  if (!written.reported) return steps;
  if (place.type.meaning == Meaning::item || place.type.meaning == Meaning::row) {
    throw CompileError(written.name.span, message("language.cannot_report"));
  }

  Pool pool{.id = place.name, .meaning = place.type.meaning, .slot = place.index};
  if (written.full) {
    // A maximum that is itself remembered is followed as it changes.
    Node full = check_number(cx, *written.full);
    const bool is_own =
        full.kind == place.kind && (!written.of_fighter || full.parts[0].index == place.parts[0].index);
    pool.full = is_own               ? full.index
                : written.of_fighter ? cx.build.new_column(pool.id)
                                     : cx.build.new_register();
    Node kept = place;
    kept.index = pool.full;
    if (!is_own) steps.add(assign(std::move(kept), std::move(full)));
  }
  (written.of_fighter ? cx.program.pools : cx.program.shared_pools).push_back(pool);
  return steps;
}

Node start_indexed(const Context& cx, const syntax::Variable& written, Attribute& attribute) {
  const Field index = check_domain(cx, written.index->domain, FieldUse::variable);
  const Node& owner = *cx.scope->subject;
  const auto first_for = [&](const Node& key) {
    Scope scope = Scope::of_fighter(owner);
    scope.locals.define(written.index->name.text, key);
    return first_value(cx.in(scope), written, attribute.type);
  };
  if (index.kind == Field::Kind::fighter && !written.reported) {
    attribute.kind = Attribute::Kind::by_fighter;
    attribute.index = cx.build.new_column(written.name.text, Column::Rows::pairs);
    return each_fighter(cx.build, [&](const Node& other) {
      return assign(cell(attribute.index, {}, pair_row(owner, other)), first_for(other));
    });
  }
  if (index.kind != Field::Kind::word)
    throw CompileError(written.index->name.span, message("language.bad_index"));
  attribute.kind = Attribute::Kind::by_word;
  Node steps;
  for (const int key : index.words) {
    Node first = first_for(word(key));
    const std::string id = written.name.text + "." + cx.program.words[key];
    const int column = attribute.column_of_word[key] = cx.build.new_column(id);
    steps.add(start_place(cx, written, cell(column, attribute.type, owner, id), std::move(first)));
  }
  return steps;
}

Node start_variable(const Context& cx, const syntax::Variable& written) {
  Symbols& symbols = cx.symbols;
  const std::string& id = written.name.text;
  const auto known = symbols.attributes.find(id);
  // A fighter's changing value may take the name of the sheet's field that it starts from.
  const bool taken = written.of_fighter ? known != symbols.attributes.end() && !known->second.on_sheet
                                        : symbols.globals.contains(id);
  if (!cx.report.may_declare(written.name, taken)) return {};

  Attribute attribute{.is_pool = written.reported, .is_variable = true, .declared = written.name.span};
  if (written.reported) symbols.used.insert(written.name.span);
  Node steps;
  if (written.index) {
    steps = start_indexed(cx, written, attribute);
  } else {
    Node first = first_value(cx, written, attribute.type);
    attribute.index = written.of_fighter ? cx.build.new_column(id) : cx.build.new_register();
    Node place = written.of_fighter ? cell(attribute.index, attribute.type, *cx.scope->subject, id)
                                    : variable(attribute.index, attribute.type, id);
    place.span = written.name.span;
    steps = start_place(cx, written, place, std::move(first));
    if (!written.of_fighter) symbols.globals[id] = place;
  }
  if (written.of_fighter) symbols.attributes[id] = std::move(attribute);
  return steps;
}

void add_variable(const Context& cx, const syntax::Variable& written, Node& steps) {
  if (cx.report.attempt([&] { steps.add(start_variable(cx, written)); })) return;
  if (written.of_fighter) {
    cx.symbols.attributes.emplace(written.name.text, Attribute{.kind = Attribute::Kind::broken});
  } else {
    cx.symbols.broken_globals.insert(written.name.text);
  }
}

}  // namespace

Node start_variables(const Context& cx) {
  Node steps;
  const auto end = cx.rules.variables.end();
  for (auto next = cx.rules.variables.begin(); next != end;) {
    if (!next->of_fighter) {
      add_variable(cx, *next++, steps);
      continue;
    }
    steps.add(each_fighter(cx.build, [&](const Node& fighter) {
      Scope scope = Scope::of_fighter(fighter);
      Node own;
      while (next != end && next->of_fighter) add_variable(cx.in(scope), *next++, own);
      return own;
    }));
  }
  return steps;
}

}  // namespace sekundant::checker
