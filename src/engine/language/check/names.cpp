#include "engine/language/check/names.h"

#include <algorithm>

#include "base/text/unicode.h"
#include "engine/language/check/calls.h"
#include "engine/language/check/members.h"
#include "engine/language/check/turn_order.h"
#include "engine/language/keyword_hints.h"

namespace sekundant::checker {
namespace {

std::vector<std::string> visible_names(const Context& cx) {
  std::vector<std::string> names(cx.locals().assigned.begin(), cx.locals().assigned.end());
  const auto add = [&](const std::vector<std::string>& more) {
    names.insert(names.end(), more.begin(), more.end());
  };
  for (const Node* element : cx.elements) add(members_of(cx, element->type));
  if (cx.scope->subject_is_me) add(members_of(cx, {Meaning::fighter}));
  add_names(names, cx.symbols.globals);
  add_names(names, cx.symbols.formulas);
  add_names(names, cx.symbols.procedures);
  add(cx.program.words);
  add(spellings_of({Keyword::next_in_turn, Keyword::yes, Keyword::no, Keyword::none_word}));
  return names;
}

Text why_unknown(const Context& cx, const Expression& written) {
  const std::string& id = written.text;
  const auto attribute = cx.attributes().find(id);
  if (attribute != cx.attributes().end() && attribute->second.of_fight)
    return message("language.needs_index", id);
  if (attribute != cx.attributes().end() || written.is(Keyword::lapsed) || written.is(Keyword::monster) ||
      written.is(Keyword::summoner)) {
    const bool has_actor = cx.locals().contains(spelling_of(Keyword::actor));
    return message("language.whose", id, phrase_of(has_actor ? Keyword::actor : Keyword::fighter));
  }
  if (written.is(Keyword::fighters) || written.is(Keyword::enemies) || written.is(Keyword::allies) ||
      cx.symbols.tables.contains(id)) {
    return message("language.group_as_value", id);
  }
  const auto is_setting = [&](const syntax::Field& field) { return field.inner_name.text == id; };
  if (cx.rules.has_variable(id) || std::ranges::any_of(cx.rules.settings, is_setting))
    return message("language.not_known_yet", id);
  const std::size_t digits = id.find_last_not_of("0123456789") + 1;
  if (digits < id.size() && fold(id.substr(0, digits)) == "k")
    return message("language.die_needs_count", id, id.substr(digits));
  return message("language.unknown_name", id) + keyword_hint(id, WordPlace::value, visible_names(cx));
}

}  // namespace

std::optional<Node> find_name(const Context& cx, const Expression& written) {
  const std::string& id = written.text;
  const Scope& scope = *cx.scope;
  if (scope.locals.broken.contains(id)) throw CompileError();
  if (const Node* local = cx.locals().find(id)) {
    if (scope.locals.departed.contains(id) && scope.locals.departed.at(id).is_replaced)
      throw CompileError(written.span, message("language.item_replaced", id));
    if (!scope.locals.assigned.contains(id)) {
      const bool is_mixed = scope.locals.of_two_kinds.contains(id);
      throw CompileError(written.span, message(is_mixed ? "language.two_kinds" : "language.maybe_unset", id));
    }
    return *local;
  }
  if (written.is(Keyword::it) && !cx.elements.empty()) return *cx.elements.back();
  if (written.is(Keyword::me) && scope.subject_is_me) return scope.subject;
  for (std::size_t depth = cx.elements.size(); depth-- > 0;) {
    if (auto found = find_member(cx, *cx.elements[depth], written)) return found;
  }
  if (scope.subject_is_me) {
    if (auto found = find_member(cx, *scope.subject, written)) return found;
  }
  if (const auto global = cx.symbols.globals.find(id); global != cx.symbols.globals.end()) {
    cx.symbols.used.insert(global->second.span);
    Node found = global->second;
    found.span = written.span;
    return found;
  }
  if (cx.symbols.broken_globals.contains(id)) throw CompileError();
  if (cx.symbols.is_callable(id)) return check_call(cx, written);
  if (written.is(Keyword::next_in_turn)) return next_in_turn(cx.build, cx.bookkeeping);
  if (auto found = cx.build.find_word(id)) return found;
  for (std::size_t depth = cx.elements.size(); depth-- > 0;) {
    if (auto found = find_fallback_member(cx, *cx.elements[depth], written)) return found;
  }
  return scope.subject_is_me ? find_fallback_member(cx, *scope.subject, written) : std::nullopt;
}

Node check_name(const Context& cx, const Expression& written) {
  if (auto found = find_name(cx, written)) return std::move(*found);
  throw CompileError(written.span, why_unknown(cx, written));
}

}  // namespace sekundant::checker
