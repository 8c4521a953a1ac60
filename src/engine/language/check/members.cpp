#include "engine/language/check/members.h"

#include <tuple>
#include "engine/language/check/calls.h"
#include "engine/language/check/effects.h"
#include "engine/language/check/expressions.h"
#include "engine/language/check/fields.h"
#include "engine/language/check/tables.h"
#include "engine/language/keyword_hints.h"

namespace sekundant::checker {
namespace {

Node attribute_value(const Context& cx, const Attribute& attribute, const Node& owner,
                     const Expression& written) {
  switch (attribute.kind) {
    case Attribute::Kind::trait: return inline_trait(cx, *attribute.trait, owner, written.span);
    case Attribute::Kind::won: return equal(side_of(owner), winner());
    case Attribute::Kind::by_fighter:
    case Attribute::Kind::by_word:
      throw CompileError(written.span, message("language.needs_index", written.text));
    case Attribute::Kind::list: break;
    default: return cell(attribute.index, attribute.type, owner, written.text);
  }
  const Field& list = cx.program.sheet[attribute.index];
  if (!holds_one_item(list))
    throw CompileError(written.span, message("language.group_as_value", written.text));
  const Node first = cell(list.slot + first_row, attribute.type, owner);
  Node has_one = less(first, cell(list.slot + end_row, attribute.type, owner));
  if (list.changes) has_one = both(std::move(has_one), is_held(cx.program, first));
  return node(Node::Kind::branch, attribute.type, std::move(has_one), first, nobody());
}

std::optional<Node> find_item_member(const Context& cx, const Node& item, const std::string& id) {
  for (std::size_t index = 0; const Field& part : cx.program.sheet[item.type.of].parts) {
    if (cx.symbols.sheet[item.type.of]->parts[index++].inner_name.text == id)
      return cell(part.slot, type_of(part), item, id);
  }
  for (std::size_t index = 0; const ItemValue& value : cx.program.item_values) {
    const auto& [declared, type] = cx.symbols.item_values[index++];
    if (value.list != item.type.of || value.id != id) continue;
    cx.symbols.used.insert(declared->name.span);
    return cell(value.slot, type, item, id);
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::string> members_of(const Context& cx, const Type& type) {
  std::vector<std::string> names;
  if (type.meaning == Meaning::fighter) {
    for (const auto& [id, attribute] : cx.attributes()) {
      if (!attribute.of_fight) names.push_back(id);
    }
  } else if (type.meaning == Meaning::item) {
    for (const syntax::Field& part : cx.symbols.sheet[type.of]->parts) names.push_back(part.inner_name.text);
    for (const ItemValue& value : cx.program.item_values) {
      if (value.list == type.of) names.push_back(value.id);
    }
  } else if (type.meaning == Meaning::row || type.meaning == Meaning::word) {
    for (const syntax::Table& table : cx.rules.tables) {
      for (const syntax::Name& column : table.columns) names.push_back(column.text);
    }
  }
  return names;
}

std::optional<Node> find_member(const Context& cx, const Node& owner, const Expression& written) {
  std::optional<Node> found;
  if (owner.type.meaning == Meaning::fighter) {
    if (const Attribute* attribute = cx.use_attribute(written.text);
        attribute != nullptr && !attribute->of_fight)
      found = attribute_value(cx, *attribute, owner, written);
  } else if (owner.type.meaning == Meaning::item) {
    found = find_item_member(cx, owner, written.text);
  } else {
    found = find_table_cell(cx, owner, written.text, written.span);
  }
  if (found) found->span = written.span;
  return found;
}

std::optional<Node> find_fallback_member(const Context& cx, const Node& owner, const Expression& written) {
  if (owner.type.meaning != Meaning::fighter) return std::nullopt;
  for (const auto& [name, column, meaning] :
       {std::tuple{Keyword::lapsed, cx.bookkeeping.lapsed_column, Meaning::yes_no},
        std::tuple{Keyword::monster, cx.program.monster_column, Meaning::yes_no},
        std::tuple{Keyword::summoner, cx.program.summoner_column, Meaning::fighter}}) {
    if (written.is(name) && column >= 0) return cell(column, {meaning}, owner, written.text);
  }
  // An item's field or a table's column may have taken the word that the file's language has for a fighter's
  // own.
  for (const Keyword name : {Keyword::name, Keyword::side, Keyword::status}) {
    if (written.is(name) || !spells_in_any_language(written.text, name)) continue;
    return find_member(cx, owner, {.kind = written.kind, .span = written.span, .text = spelling_of(name)});
  }
  return std::nullopt;
}

Node check_member(const Context& cx, const Expression& written) {
  if (auto turns = find_turns_left(cx, written)) return std::move(*turns);
  // After "best = none", asking for "best.health" shows that it is to be a fighter.
  Node* local =
      written.parts[0].kind == Expression::Kind::name ? cx.locals().find(written.parts[0].text) : nullptr;
  if (local != nullptr && local->type.meaning == Meaning::nothing) local->type = {Meaning::fighter};

  Node steps;
  Node whole = check_value(cx, written.parts[0]);
  // A table's cell belongs, in the protocol, to the fighter whose sheet gave the key.
  const bool from_sheet = whole.kind == Node::Kind::cell && whole.parts[0].type.meaning == Meaning::fighter;
  const std::optional<Node> holder = from_sheet ? std::optional(whole.parts[0]) : std::nullopt;
  const Node owner = cx.build.hold(std::move(whole), steps);
  auto found = find_member(cx, owner, written);
  if (!found) found = find_fallback_member(cx, owner, written);
  if (!found) {
    if (owner.type.meaning == Meaning::fighters)
      throw CompileError(written.span, message("language.group_as_value", written.parts[0].text));
    if (owner.type.meaning == Meaning::fighter && cx.rules.has_variable(written.text)) {
      const bool is_shared =
          cx.symbols.globals.contains(written.text) || cx.attributes().contains(written.text);
      throw CompileError(
          written.span,
          message(is_shared ? "language.is_the_fights" : "language.not_known_yet", written.text));
    }
    throw CompileError(written.span, message("language.unknown_member", written.text) +
                                         name_suggestion(written.text, members_of(cx, owner.type)));
  }
  if (holder && holder->is_plain() && owner.type.meaning == Meaning::word) found->add(*holder);
  return steps.parts.empty() ? std::move(*found) : giving(std::move(steps), std::move(*found));
}

std::optional<OwnedAttribute> find_owned_attribute(const Context& cx, const Expression& written,
                                                   Node& steps) {
  const bool bare = written.kind == Expression::Kind::name && !cx.locals().contains(written.text);
  if ((!bare && written.kind != Expression::Kind::member) || !cx.attributes().contains(written.text))
    return std::nullopt;
  if (cx.attributes().at(written.text).of_fight) {
    if (!bare) return std::nullopt;
    return OwnedAttribute{*cx.use_attribute(written.text), {}};
  }
  std::optional<Node> owner = bare && cx.scope->subject_is_me ? cx.scope->subject : std::nullopt;
  if (!bare) owner = cx.build.hold(check_value(cx, written.parts[0]), steps);
  for (const Node* element : cx.elements) {
    if (bare && element->type.meaning == Meaning::fighter) owner = *element;
  }
  if (!owner || owner->type.meaning != Meaning::fighter) return std::nullopt;
  return OwnedAttribute{*cx.use_attribute(written.text), std::move(*owner)};
}

Node with_indexed_cell(const Context& cx, const Expression& written, const Visitor& use) {
  Node steps;
  const auto owned = find_owned_attribute(cx, written.parts[0], steps);
  if (!owned || !owned->attribute.is_indexed()) {
    check_value(cx, written.parts[0]);  // It may have a better error of its own.
    throw CompileError(written.span, message("language.not_indexed"));
  }
  const auto& [attribute, owner] = *owned;
  const std::string& id = written.parts[0].text;
  if (attribute.kind == Attribute::Kind::by_fighter) {
    const Node other = cx.build.hold(check_fighter(cx, written.parts[1]), steps);
    if (attribute.of_fight)
      return sequence(std::move(steps), use(cell(attribute.index, attribute.type, other, id)));
    // Reading their statuses makes a missing fighter a fault, where the row alone might be somebody else's.
    steps.add(sequence(status_of(owner), status_of(other)));
    steps.add(use(cell(attribute.index, attribute.type, cx.build.hold(pair_row(owner, other), steps), id)));
    return steps;
  }
  Type keys{Meaning::word};
  for (const auto& [key, column] : attribute.column_of_word) keys.words.push_back(key);
  const Node key = cx.build.hold(check_value(cx, written.parts[1], keys), steps);
  const Label done = cx.build.new_label();
  for (const auto& [known, column] : attribute.column_of_word) {
    if (key.kind == Node::Kind::constant && key.value != known) continue;
    cx.budget.spend(written.span);
    const std::string name = id + "." + cx.program.words[known];
    const Node place = attribute.of_fight ? variable(column, attribute.type, name)
                                          : cell(column, attribute.type, owner, name);
    steps.add(when(equal(key, word(known)), sequence(use(place), go(done))));
  }
  return sequence(std::move(steps), cx.build.refuse_key(id, key), label(done));
}

}  // namespace sekundant::checker
