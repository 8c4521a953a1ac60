#include "engine/language/check/variables.h"

#include <algorithm>
#include "engine/language/check/arrivals.h"
#include "engine/language/check/expressions.h"
#include "engine/language/check/fields.h"
#include "engine/language/check/loops.h"
#include "engine/language/check/members.h"
#include "engine/language/check/packed_groups.h"
#include "engine/language/check/solo.h"

namespace sekundant::checker {
namespace {

// Its first value, and in `type` what it may hold from then on.
Node first_value(const Context& cx, const syntax::Variable& written, Type& type) {
  if (written.domain) {
    type = type_of(check_domain(cx, *written.domain, FieldUse::variable));
    return check_value(cx, written.value, type);
  }
  Node first = check_value(cx, written.value);
  if (first.type.meaning == Meaning::effects)
    throw CompileError(written.value.span, message("language.not_a_field"));
  type = {first.type.meaning == Meaning::nothing ? Meaning::fighter : first.type.meaning, first.type.of};
  return first;
}

Node start_place(const Context& cx, const syntax::Variable& written, const Node& place, Node first) {
  Node steps = sequence(assign(place, std::move(first)));
  steps.parts.back().show = written.reported ? Node::Show::start : Node::Show::working;
  if (!written.reported) return steps;
  if (place.type.meaning == Meaning::item || place.type.meaning == Meaning::row || is_packed(place.type)) {
    throw CompileError(written.name.span, message("language.cannot_report"));
  }

  Pool pool{.id = place.name,
            .meaning = place.type.meaning,
            .slot = place.index,
            .may_have_bar = written.may_have_bar};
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

// A column for a fighter's value, and a register for the fight's.
Node new_place(const Context& cx, const syntax::Variable& written, const Type& type, const std::string& id) {
  if (written.of_fighter) return cell(cx.build.new_column(id), type, *cx.scope->subject, id);
  return cx.build.new_variable(type, id);
}

Scope scope_with_key(const Context& cx, const syntax::Variable& written, Node key) {
  Scope scope = written.of_fighter ? Scope::of_fighter(*cx.scope->subject) : Scope();
  key.type.depends_on_use = true;
  scope.locals.define(written.index->name.text, std::move(key));
  return scope;
}

// A value that is kept for each fighter, for those from `first` on.
Node start_by_fighter(const Context& cx, const syntax::Variable& written, Attribute& attribute, Node first) {
  return count_from(cx.build, std::move(first), fighter_count(), {Meaning::fighter}, [&](const Node& other) {
    Scope scope = scope_with_key(cx, written, other);
    Node row = written.of_fighter ? pair_row(*cx.scope->subject, other) : other;
    return assign(cell(attribute.index, {}, std::move(row)),
                  first_value(cx.in(scope), written, attribute.type));
  });
}

Node start_indexed(const Context& cx, const syntax::Variable& written, Attribute& attribute) {
  const Field index = check_domain(cx, written.index->domain, FieldUse::variable);
  if (index.kind == Field::Kind::fighter && !written.reported) {
    attribute.kind = Attribute::Kind::by_fighter;
    attribute.index = cx.build.new_column(written.name.text,
                                          written.of_fighter ? Column::Rows::pairs : Column::Rows::fighters);
    return start_by_fighter(cx, written, attribute, written.of_fighter ? constant(0) : first_new());
  }
  if (index.kind != Field::Kind::word)
    throw CompileError(written.index->name.span, message("language.bad_index"));
  attribute.kind = Attribute::Kind::by_word;
  Node steps;
  for (const int key : index.words) {
    Scope scope = scope_with_key(cx, written, word(key));
    Node first = first_value(cx.in(scope), written, attribute.type);
    const Node place =
        new_place(cx, written, attribute.type, written.name.text + "." + cx.program.words[key]);
    attribute.column_of_word[key] = place.index;
    steps.add(start_place(cx.in(scope), written, place, std::move(first)));
  }
  return steps;
}

Node start_item_value(const Context& cx, const syntax::Variable& written) {
  const Attribute* list = cx.on_the_sheet().use_attribute(written.list->text);
  if (list == nullptr || list->kind != Attribute::Kind::list)
    throw CompileError(written.list->span, message("language.no_such_list", written.list->text));
  if (written.index) throw CompileError(written.index->name.span, message("language.item_value_has_no_key"));
  const std::string& id = written.name.text;
  cx.report.may_declare(written.name,
                        std::ranges::count(members_of(cx, {Meaning::item, list->index}), id) > 0);
  return each_item(cx.build, *cx.scope->subject, list->index, [&](const Node& item) {
    Type type;
    Node first = first_value(cx.about(item), written, type);
    const int column = cx.build.new_column(id, Column::Rows::items, list->index);
    cx.program.item_values.push_back({id, type.meaning, list->index, column});
    cx.symbols.item_values.emplace_back(&written, type);
    return assign(cell(column, type, item), std::move(first));
  });
}

Node start_variable(const Context& cx, const syntax::Variable& written) {
  if (written.list) return start_item_value(cx, written);
  Symbols& symbols = cx.symbols;
  const std::string& id = written.name.text;
  const auto known = symbols.attributes.find(id);
  const bool is_known = known != symbols.attributes.end();
  const bool is_keyed_global = !written.of_fighter && written.index;
  // A fighter's changing value may take the name of the sheet's field that it starts from.
  const bool taken = written.of_fighter ? is_known && !known->second.on_sheet
                                        : symbols.globals.contains(id) ||
                                              (is_known && (is_keyed_global || known->second.of_fight));
  if (!cx.report.may_declare(written.name, taken)) return {};

  Attribute attribute{.is_pool = written.reported,
                      .of_fight = is_keyed_global,
                      .is_variable = true,
                      .declared = written.name.span};
  if (written.reported) symbols.used.insert(written.name.span);
  Node steps;
  if (written.index) {
    steps = start_indexed(cx, written, attribute);
  } else {
    Node first = first_value(cx, written, attribute.type);
    Node place = new_place(cx, written, attribute.type, id);
    attribute.index = place.index;
    place.span = written.name.span;
    steps = start_place(cx, written, place, std::move(first));
    if (!written.of_fighter) symbols.globals[id] = place;
  }
  if (written.of_fighter || is_keyed_global) symbols.attributes[id] = attribute;
  return written.of_fighter || attribute.kind == Attribute::Kind::by_fighter
             ? std::move(steps)
             : only_at_start(cx, std::move(steps));
}

void add_variable(const Context& cx, const syntax::Variable& written, Node& steps) {
  if (cx.report.attempt([&] { steps.add(skippable_in_solo(cx, start_variable(cx, written))); }) ||
      written.list)
    return;
  if (written.of_fighter) {
    cx.symbols.attributes.emplace(written.name.text, Attribute{.kind = Attribute::Kind::broken});
  } else {
    cx.symbols.broken_globals.insert(written.name.text);
  }
}

// Those who were there before get their values for the newcomers.
Node start_pairs_with_newcomers(const Context& cx, std::span<const syntax::Variable> variables) {
  Node steps;
  for (const syntax::Variable& written : variables) {
    const auto found = cx.symbols.attributes.find(written.name.text);
    if (!cx.program.has(changes::lineups_can_change) || written.list ||
        found == cx.symbols.attributes.end() || found->second.kind != Attribute::Kind::by_fighter ||
        found->second.declared != written.name.span)
      continue;
    steps.add(count_from(cx.build, constant(0), first_new(), {Meaning::fighter}, [&](const Node& fighter) {
      Scope scope = Scope::of_fighter(fighter);
      return start_by_fighter(cx.in(scope), written, found->second, first_new());
    }));
  }
  return steps;
}

}  // namespace

Node start_item(const Context& cx, const Node& owner, const Node& item) {
  Scope scope = Scope::of_fighter(owner);
  Node steps;
  for (std::size_t index = 0; const ItemValue& value : cx.program.item_values) {
    const auto& [written, type] = cx.symbols.item_values[index++];
    if (value.list == item.type.of)
      steps.add(
          assign(cell(value.slot, type, item), check_value(cx.in(scope).about(item), written->value, type)));
  }
  return steps;
}

Node start_variables(const Context& cx) {
  Node steps;
  const auto end = cx.rules.variables.end();
  for (auto next = cx.rules.variables.begin(); next != end;) {
    if (!next->of_fighter) {
      add_variable(cx, *next++, steps);
      continue;
    }
    const auto first = next;
    steps.add(each_new_fighter(cx.build, [&](const Node& fighter) {
      Scope scope = Scope::of_fighter(fighter);
      Node own;
      while (next != end && next->of_fighter) add_variable(cx.in(scope), *next++, own);
      return own;
    }));
    steps.add(start_pairs_with_newcomers(cx, {first, next}));
  }
  return steps;
}

}  // namespace sekundant::checker
