// Lines that give something a new value: a name, a fighter's value, or a sheet for later fights.
#include "base/text/message.h"
#include "engine/language/check/checker.h"

namespace sekundant {

using namespace core;

Node Checker::new_value(const Node& place, const Statement& written) {
  if (written.word == "=") return value(written.parts[1], place.type);
  common_type({Meaning::number}, place.type, written.parts[0].span);
  Node before = place;
  if (!before.local) before.name.clear();
  const char sign = written.word.front();
  const Op op = sign == '+' ? Op::add : sign == '-' ? Op::subtract : sign == '*' ? Op::multiply : Op::divide;
  Node result = calculate(op, std::move(before), typed(written.parts[1], Meaning::number));
  result.name = sign;
  return result;
}

Node Checker::assign_to(const Node& place, const Statement& written, Node::Show show) {
  Node assigned = assign(place, new_value(place, written));
  assigned.show = shown(show);
  watch(place);
  return assigned;
}

Node Checker::assign_local(const Statement& written) {
  const std::string& id = written.parts[0].text;
  if (written.word != "=") return assign_to(name(written.parts[0]), written, Node::Show::working);
  const auto known = frame_.locals.find(id);
  if (known != frame_.locals.end() && known->second.type.meaning != Meaning::nothing) {
    if (!known->second.local) throw Mistake(written.parts[0].span, message("language.read_only", id));
    const Node place = known->second;
    Node assigned = assign_to(place, written, Node::Show::working);
    frame_.assigned.insert(id);
    return assigned;
  }
  const std::optional<Register> earlier =
      known == frame_.locals.end() ? std::nullopt : std::optional(known->second.index);
  if (!earlier && frame_.locals.size() >= most_locals) {
    diagnostics_.push_back({.span = written.span, .text = message("language.too_many_locals", most_locals)});
    throw GivingUp();
  }
  Node content;
  if (!attempt(diagnostics_, [&] { content = value(written.parts[1]); })) {
    frame_.broken.insert(id);
    return {};
  }
  const Type type{content.type.meaning, content.type.of};
  Node place = earlier ? variable(*earlier, type, id) : new_variable(type, id);
  place.local = true;
  frame_.locals[id] = place;
  frame_.assigned.insert(id);
  Node assigned = assign(std::move(place), std::move(content));
  assigned.show = shown(Node::Show::working);
  return assigned;
}

// The value is worked out once, whichever cell it goes to.
Node Checker::assign_indexed(const Statement& written) {
  const Expression& target = written.parts[0];
  const Attribute* attribute = find_attribute(target.parts[0].text);
  const Node held = new_variable(attribute == nullptr ? Type() : attribute->type);
  const Expression given{.kind = Expression::Kind::name, .span = written.parts[1].span, .text = "…"};
  Node stored = indexed(target, [&](const Node& place) {
    const Temporarily inside(frame_, Frame{.locals = {{given.text, held}}, .assigned = {given.text}});
    return assign_to(place, {.span = written.span, .word = written.word, .parts = {target, given}},
                     attribute->shows_changes() ? Node::Show::change : Node::Show::working);
  });
  Node worked_out = assign(held, value(written.parts[1], held.type));
  worked_out.show = shown(Node::Show::working);
  return sequence(std::move(worked_out), std::move(stored));
}

Node Checker::assignment(const Statement& written) {
  const Expression& target = written.parts[0];
  const bool bare = target.kind == Expression::Kind::name;
  const auto global =
      bare && !frame_.locals.contains(target.text) ? globals_.find(target.text) : globals_.end();
  if (bare && global == globals_.end()) {
    // "health = 5" in a move would only make a new name, which is never what was meant.
    const auto attribute = attributes_.find(target.text);
    if (!frame_.locals.contains(target.text) && attribute != attributes_.end() &&
        attribute->second.is_variable && !is_common(attribute->second.declared)) {
      throw Mistake(target.span, message("language.whose", target.text, "actor"));
    }
    return assign_local(written);
  }

  expect_may_change(written.span);
  if (target.kind == Expression::Kind::index) return assign_indexed(written);
  Node steps;
  Node place;
  bool shows_changes = false;
  if (bare) {
    place = global->second;
    shows_changes = shared_pools_.contains(place.index);
    if (place.index < builtin_registers || place.type.meaning == Meaning::dice) place = {};
  } else if (target.kind == Expression::Kind::member) {
    const Node owner = hold(value(target.parts[0]), steps);
    const auto found = find_member(owner, target);
    if (!found) member(target);
    const Attribute* attribute =
        owner.type.meaning == Meaning::fighter ? find_attribute(target.text) : nullptr;
    shows_changes = attribute != nullptr && attribute->shows_changes();
    const bool stored =
        attribute == nullptr ? found->kind == Node::Kind::cell : attribute->kind == Attribute::Kind::stored;
    if (stored && found->type.meaning != Meaning::dice) place = *found;
  }
  if (place.kind == Node::Kind::sequence) {
    throw Mistake(target.span, target.text == "status" ? message("language.status_is_set_by_becomes")
                                                       : message("language.read_only", target.text));
  }
  steps.add(assign_to(place, written, shows_changes ? Node::Show::change : Node::Show::working));
  return steps;
}

Node Checker::keep(const Statement& written) {
  if (mode_.stage != Mode::Stage::afterwards) throw Mistake(written.span, message("language.keep_too_early"));
  const Expression& target = written.parts[0];
  std::vector<std::string> known;
  for (int index = 0; index < std::ssize(sheet_); ++index) {
    const Field& field = program_.sheet[index];
    if (field.kind == Field::Kind::list || field.kind == Field::Kind::dice) continue;
    known.push_back(sheet_[index]->inner_name.text);
    if (target.kind != Expression::Kind::member || target.text != known.back()) continue;
    used_.insert(sheet_[index]->name.span);
    Node steps;
    const Node fighter = hold(typed(target.parts[0], Meaning::fighter), steps);
    const Node place = cell(field.slot, type_of(field), fighter, field.id);
    Node kept = note({.kind = Note::Kind::keep, .text = field.id, .field = index}, fighter);
    kept.add(place);
    kept.add(new_value(place, written));
    steps.add(std::move(kept));
    return steps;
  }
  throw Mistake(target.span, message("language.keep_what") + suggestion(target.text, known));
}

}  // namespace sekundant
