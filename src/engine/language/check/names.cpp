// What a name means where it stands, and what fighters and items have.
#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "engine/language/check/checker.h"
#include "engine/language/foreign.h"

namespace sekundant {

using namespace core;

namespace {

int place_in(std::vector<std::string>& list, std::map<std::string, int>& places, const std::string& entry) {
  const auto [place, is_new] = places.emplace(entry, list.size());
  if (is_new) list.push_back(entry);
  return place->second;
}

}  // namespace

int Checker::word_index(const std::string& name) { return place_in(program_.words, words_, name); }

std::optional<Node> Checker::find_word(const std::string& name) const {
  const auto found = words_.find(name);
  return found == words_.end() ? std::nullopt : std::optional(word(found->second));
}

Node Checker::text_constant(const std::string& text) {
  return constant(place_in(program_.texts, texts_, text), Meaning::text);
}

Node Checker::new_variable(const Type& type, std::string name) {
  program_.registers.emplace_back();
  return variable(static_cast<Register>(program_.registers.size()) - 1, type, std::move(name));
}

int Checker::new_column(std::string name, Column::Rows rows, int list) {
  program_.columns.push_back({std::move(name), rows, list});
  return static_cast<int>(program_.columns.size()) - 1;
}

// A short line can stand for a whole search among the fighters. Its labels are the measure of that.
Label Checker::new_label() {
  ++terms_;
  return labels_++;
}

Node Checker::hold(Node value, Node& steps) {
  if (value.is_plain()) return value;
  Node held = new_variable(value.type);
  steps.add(assign(held, std::move(value)));
  return held;
}

Node Checker::note(Note made, Node fighter, Node::Kind kind) {
  program_.notes.push_back(std::move(made));
  Node told = node(kind, {}, std::move(fighter));
  told.index = static_cast<int>(program_.notes.size()) - 1;
  return told;
}

std::optional<Node> Checker::find_name(const Expression& written) {
  const std::string& id = written.text;
  if (frame_.broken.contains(id)) throw Mistake();
  if (const auto local = frame_.locals.find(id); local != frame_.locals.end()) {
    if (!frame_.assigned.contains(id)) throw Mistake(written.span, message("language.maybe_unset", id));
    return local->second;
  }
  if (id == "it" && !frame_.elements.empty()) return frame_.elements.back();
  if (id == "me" && frame_.subject_is_me) return frame_.subject;
  // Looking up a member may check a formula, which replaces the frame for a while.
  for (std::size_t depth = frame_.elements.size(); depth-- > 0;) {
    if (auto found = find_member(Node(frame_.elements[depth]), written)) return found;
  }
  if (frame_.subject_is_me) {
    if (auto found = find_member(Node(*frame_.subject), written)) return found;
  }
  if (const auto global = globals_.find(id); global != globals_.end()) {
    used_.insert(global->second.span);
    Node found = global->second;
    found.span = written.span;
    return found;
  }
  if (broken_globals_.contains(id)) throw Mistake();
  if (auto called = find_call(written, true)) return called;
  if (id == "next_in_turn") return next_in_turn();
  return find_word(id);
}

std::vector<std::string> Checker::members_of(const Type& type) const {
  std::vector<std::string> names;
  if (type.meaning == Meaning::fighter) {
    for (const auto& [id, attribute] : attributes_) names.push_back(id);
  } else if (type.meaning == Meaning::item) {
    for (const syntax::Field& part : sheet_[type.of]->parts) names.push_back(part.inner_name.text);
  } else if (type.meaning == Meaning::row || type.meaning == Meaning::word) {
    for (const syntax::Table& table : rules_.tables) {
      for (const syntax::Name& column : table.columns) names.push_back(column.text);
    }
  }
  return names;
}

std::vector<std::string> Checker::visible_names() const {
  std::vector<std::string> names(frame_.assigned.begin(), frame_.assigned.end());
  const auto add = [&](const std::vector<std::string>& more) {
    names.insert(names.end(), more.begin(), more.end());
  };
  for (const Node& element : frame_.elements) add(members_of(element.type));
  if (frame_.subject_is_me) add(members_of({Meaning::fighter}));
  for (const auto& [id, global] : globals_) names.push_back(id);
  for (const auto& [id, formula] : formulas_) names.push_back(id);
  for (const auto& [id, procedure] : procedures_) names.push_back(id);
  add(program_.words);
  add({"next_in_turn", "yes", "no", "none"});
  return names;
}

Node Checker::name(const Expression& written) {
  if (auto found = find_name(written)) return std::move(*found);
  const std::string& id = written.text;
  if (attributes_.contains(id)) {
    throw Mistake(written.span,
                  message("language.whose", id, frame_.locals.contains("actor") ? "actor" : "fighter"));
  }
  if (id == "fighters" || id == "enemies" || id == "allies" || tables_.contains(id)) {
    throw Mistake(written.span, message("language.group_as_value", id));
  }
  const auto is_it = [&](const syntax::Variable& variable) { return variable.name.text == id; };
  const auto is_setting = [&](const syntax::Field& field) { return field.inner_name.text == id; };
  if (std::ranges::any_of(rules_.variables, is_it) || std::ranges::any_of(rules_.settings, is_setting)) {
    throw Mistake(written.span, message("language.not_known_yet", id));
  }
  const std::size_t digits = id.find_last_not_of("0123456789") + 1;
  if (digits < id.size() && fold(id.substr(0, digits)) == "k")
    throw Mistake(written.span, message("language.die_needs_count", id, id.substr(digits)));
  throw Mistake(written.span,
                message("language.unknown_name", id) + word_hint(id, WordPlace::value, visible_names()));
}

const Checker::Attribute* Checker::find_attribute(const std::string& name) {
  const auto found = attributes_.find(name);
  if (found == attributes_.end()) return nullptr;
  if (found->second.kind == Attribute::Kind::broken) throw Mistake();
  used_.insert(found->second.declared);
  return &found->second;
}

Node Checker::attribute_value(const Attribute& attribute, const Node& owner, const Expression& written) {
  switch (attribute.kind) {
    case Attribute::Kind::trait: return inline_formula(*attribute.trait, {}, &owner, written.span);
    case Attribute::Kind::won: return equal(side_of(owner), variable(winner_register, {Meaning::side}));
    case Attribute::Kind::by_fighter:
    case Attribute::Kind::by_word: throw Mistake(written.span, message("language.needs_index", written.text));
    case Attribute::Kind::list: break;
    default: return cell(attribute.index, attribute.type, owner, written.text);
  }
  const Field& list = program_.sheet[attribute.index];
  if (!holds_one_item(list)) throw Mistake(written.span, message("language.group_as_value", written.text));
  const Node first = cell(list.slot, attribute.type, owner);
  return node(Node::Kind::branch, attribute.type, less(first, cell(list.slot + 1, attribute.type, owner)),
              first, nobody());
}

// `owner` must be plain.
std::optional<Node> Checker::find_member(const Node& owner, const Expression& written) {
  std::optional<Node> found;
  if (owner.type.meaning == Meaning::fighter) {
    if (const Attribute* attribute = find_attribute(written.text))
      found = attribute_value(*attribute, owner, written);
  } else if (owner.type.meaning == Meaning::item) {
    const std::vector<std::string> names = members_of(owner.type);
    const auto index = std::ranges::find(names, written.text) - names.begin();
    if (index == std::ssize(names)) return std::nullopt;
    const Field& part = program_.sheet[owner.type.of].parts[index];
    found = cell(part.slot, type_of(part), owner, written.text);
  } else {
    found = table_cell(owner, written.text, written.span);
  }
  if (found) found->span = written.span;
  return found;
}

Node Checker::member(const Expression& written) {
  // After "best = none", asking for "best.health" shows that it is to be a fighter.
  const auto local = frame_.locals.find(written.parts[0].text);
  if (written.parts[0].kind == Expression::Kind::name && local != frame_.locals.end() &&
      local->second.type.meaning == Meaning::nothing) {
    local->second.type = {Meaning::fighter};
  }
  Node steps;
  Node whole = value(written.parts[0]);
  // A table's cell belongs, in the protocol, to the fighter whose sheet gave the key.
  const bool from_sheet = whole.kind == Node::Kind::cell && whole.parts[0].type.meaning == Meaning::fighter;
  const std::optional<Node> holder = from_sheet ? std::optional(whole.parts[0]) : std::nullopt;
  const Node owner = hold(std::move(whole), steps);
  auto found = find_member(owner, written);
  if (!found) {
    const std::vector<std::string> known = members_of(owner.type);
    const auto is_it = [&](const syntax::Variable& variable) { return variable.name.text == written.text; };
    const bool later = owner.type.meaning == Meaning::fighter && std::ranges::any_of(rules_.variables, is_it);
    throw Mistake(written.span,
                  later ? message("language.not_known_yet", written.text)
                        : message("language.unknown_member", written.text) + suggestion(written.text, known));
  }
  if (holder && holder->is_plain() && owner.type.meaning == Meaning::word) found->add(*holder);
  return steps.parts.empty() ? std::move(*found) : giving(std::move(steps), std::move(*found));
}

std::optional<std::pair<const Checker::Attribute*, Node>> Checker::owned_attribute(const Expression& written,
                                                                                   Node& steps) {
  const bool bare = written.kind == Expression::Kind::name && !frame_.locals.contains(written.text);
  if ((!bare && written.kind != Expression::Kind::member) || !attributes_.contains(written.text))
    return std::nullopt;
  std::optional<Node> owner = bare && frame_.subject_is_me ? frame_.subject : std::nullopt;
  if (!bare) owner = hold(value(written.parts[0]), steps);
  for (const Node& element : frame_.elements) {
    if (bare && element.type.meaning == Meaning::fighter) owner = element;
  }
  if (!owner || owner->type.meaning != Meaning::fighter) return std::nullopt;
  return std::pair{find_attribute(written.text), std::move(*owner)};
}

// Calls `use` with the cell that "fighter.name[key]" stands for: once for each word, if the key is a word.
Node Checker::indexed(const Expression& written, const Visitor& use) {
  Node steps;
  const auto owned = owned_attribute(written.parts[0], steps);
  if (!owned ||
      (owned->first->kind != Attribute::Kind::by_fighter && owned->first->kind != Attribute::Kind::by_word)) {
    value(written.parts[0]);
    throw Mistake(written.span, message("language.not_indexed"));
  }
  const auto& [attribute, owner] = *owned;
  const std::string& id = written.parts[0].text;
  if (attribute->kind == Attribute::Kind::by_fighter) {
    const Node other = hold(typed(written.parts[1], Meaning::fighter), steps);
    // Reading their statuses makes a missing fighter a fault, where the row alone might be somebody else's.
    steps.add(sequence(status_of(owner), status_of(other)));
    const Node first = calculate(Op::multiply, owner, variable(fighter_count_register, {Meaning::number}));
    steps.add(
        use(cell(attribute->index, attribute->type, hold(calculate(Op::add, first, other), steps), id)));
    return steps;
  }
  Type keys{Meaning::word};
  for (const auto& [key, column] : attribute->column_of_word) keys.words.push_back(key);
  const Node key = hold(value(written.parts[1], keys), steps);
  const Label done = new_label();
  for (const auto& [known, column] : attribute->column_of_word) {
    if (key.kind == Node::Kind::constant && key.value != known) continue;
    spend_term(written.span);
    const Node place = cell(column, attribute->type, owner, program_.columns[column].name);
    steps.add(when(equal(key, word(known)), sequence(use(place), go(done))));
  }
  return sequence(std::move(steps), refuse_key(id, key), label(done));
}

}  // namespace sekundant
