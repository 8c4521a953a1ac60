#include "engine/language/check/expressions.h"

#include <algorithm>

#include "base/text/pattern.h"
#include "base/text/problem.h"
#include "engine/dice/group.h"
#include "engine/language/check/calls.h"
#include "engine/language/check/choices.h"
#include "engine/language/check/fields.h"
#include "engine/language/check/members.h"
#include "engine/language/check/names.h"
#include "engine/language/check/operations.h"
#include "engine/language/check/order.h"
#include "engine/language/check/tables.h"
#include "engine/language/keyword_hints.h"
#include "engine/program/sheet_dice.h"

namespace sekundant::checker {
namespace {

Text describe(Meaning meaning) {
  switch (meaning) {
    case Meaning::number: return message("language.type_number");
    case Meaning::yes_no: return message("language.type_yes_no");
    case Meaning::word: return message("language.type_word");
    case Meaning::text: return message("language.type_text");
    case Meaning::date: return message("language.type_date");
    case Meaning::dice: return message("language.type_dice");
    case Meaning::fighter: return message("language.type_fighter");
    case Meaning::side: return message("language.type_side");
    case Meaning::item: return message("language.type_item");
    case Meaning::row: return message("language.type_row");
    case Meaning::effects: return message("language.type_effects");
    case Meaning::fighters: return message("language.type_fighters");
    case Meaning::faces: return message("language.type_faces");
    case Meaning::nothing: break;
  }
  return phrase_of(Keyword::none_word);
}

bool overlap(const std::vector<int>& first, const std::vector<int>& second) {
  return first.empty() || second.empty() || std::ranges::find_first_of(first, second) != first.end();
}

[[noreturn]] void throw_wrong_source(const Context& cx, const Type& wanted, const Type& found, Span span) {
  const auto source = [&](const Type& type) -> Text {
    if (type.meaning == Meaning::item) return cx.program.sheet[type.of].id;
    if (type.meaning == Meaning::faces) return "d" + Text(type.of - 1);
    return type.of < 0 ? message("language.several_tables") : cx.rules.tables[type.of].name.text;
  };
  throw CompileError(span, message("language.wrong_source", source(wanted), source(found)));
}

[[noreturn]] void throw_wrong_word(const Program& program, const Expression& written, const Type& wanted) {
  std::vector<std::string> allowed;
  allowed.reserve(wanted.words.size());
  for (const int index : wanted.words) allowed.push_back(program.words[index]);
  throw CompileError(written.span, message("language.wrong_word", one_of({allowed.begin(), allowed.end()})) +
                                       name_suggestion(written.text, allowed));
}

// Where a word is wanted, it comes before a number or a formula of the same name.
std::optional<Node> find_wanted_word(const Context& cx, const Expression& written, const Type& wanted) {
  std::optional<Node> found;
  const Node* local = cx.locals().find(written.text);
  if (local == nullptr || local->type.meaning != Meaning::word) found = cx.build.find_word(written.text);
  if (found && overlap(wanted.words, found->type.words)) return found;
  std::optional<Node> named = find_name(cx, written);
  if (found && wanted.depends_on_use && named->type.meaning != Meaning::word) return found;
  if (!named && !wanted.words.empty() && !wanted.depends_on_use)
    throw_wrong_word(cx.program, written, wanted);
  return named;
}

Node check_percent(const Expression& written) {
  if (written.number.denominator() > INT64_MAX / 100)
    throw CompileError(written.span, message("language.number_too_long"));
  Node share = constant(written.number / 100);
  share.name = "%";
  return share;
}

Node check_conditional(const Context& cx, const Expression& written) {
  Node condition = check_condition(cx, written.parts[0]);
  Node then = check_value(cx, written.parts[1]);
  Node otherwise = then.type.meaning == Meaning::word ? check_value(cx, written.parts[2], {Meaning::word})
                                                      : check_value(cx, written.parts[2]);
  const Type type = common_type(cx, then.type, otherwise.type, written.parts[2].span);
  return node(Node::Kind::branch, type, std::move(condition), std::move(then), std::move(otherwise));
}

Node check_dice(const Context& cx, const Expression& written) {
  cx.mode.expect_may_roll(written.span);
  const bool is_group = written.kind == Expression::Kind::group;
  Node rolled = node(is_group ? Node::Kind::roll_group : Node::Kind::roll, {Meaning::number});
  std::vector<Number> constants;
  for (const Expression& part : written.parts) {
    rolled.add(check_number(cx, part));
    if (rolled.parts.back().kind == Node::Kind::constant) constants.push_back(rolled.parts.back().value);
  }
  try {
    if (is_group) {
      expect_sound_group(written.parts.size(), written.style);
    } else if (constants.size() == written.parts.size() && !has_names(written)) {
      make_handful(constants[0], constants[1], written.style, std::span(constants).subspan(2));
    }
  } catch (const Problem& problem) {
    throw CompileError(written.span, problem.text);
  }
  if (written.style.fudge || !written.style.modifiers.empty()) {
    rolled.index = static_cast<int>(cx.program.styles.size());
    cx.program.styles.push_back({written.style});
  }
  return rolled;
}

Node check_subscript(const Context& cx, const Expression& written) {
  const Expression& whole = written.parts[0];
  const bool may_be_table = whole.kind == Expression::Kind::name && !cx.locals().contains(whole.text);
  if (const syntax::Table* table = may_be_table ? cx.symbols.use_table(whole.text) : nullptr)
    return check_table_key(cx, *table, written.parts[1]);
  const auto attribute = cx.attributes().find(whole.text);
  if (attribute == cx.attributes().end() || !attribute->second.is_indexed())
    return check_column_of_row(cx, written);
  const Node result = cx.build.new_variable(attribute->second.type, whole.text);
  return giving(with_indexed_cell(cx, written, [&](const Node& place) { return assign(result, place); }),
                result);
}

Node check_by_kind(const Context& cx, const Expression& written) {
  using Kind = Expression::Kind;
  switch (written.kind) {
    case Kind::number: return constant(written.number);
    case Kind::percent: return check_percent(written);
    case Kind::yes_no: return truth(!written.number.is_zero());
    case Kind::none: return nobody();
    case Kind::text: return cx.build.text_constant(written.text);
    case Kind::name: return check_name(cx, written);
    case Kind::member: return check_member(cx, written);
    case Kind::index: return check_subscript(cx, written);
    case Kind::call: return check_call(cx, written);
    case Kind::unary: return check_unary(cx, written);
    case Kind::binary: return check_binary(cx, written);
    case Kind::within: return check_within(cx, written);
    case Kind::branch: return check_conditional(cx, written);
    case Kind::dice:
    case Kind::group: return check_dice(cx, written);
    case Kind::roll: return check_table_roll(cx, written);
    case Kind::extreme: return check_extreme(cx, written);
    case Kind::answers: return check_answer(cx, written);
    case Kind::of: throw CompileError(written.span, message("language.of_alone"));
    case Kind::sentence:
    case Kind::range:
    case Kind::where: break;
  }
  throw CompileError(written.span, message("language.group_as_value", "…"));
}

// Dice of a sheet or an item may name any number of its owner's sheet.
Node roll_written(const Context& cx, Node dice) {
  const Node* place = &dice;
  while (place->kind == Node::Kind::sequence) place = &place->parts.back();
  std::vector<Node> numbers;
  if (place->kind == Node::Kind::cell && cx.program.has(changes::sheet_dice_name_numbers)) {
    const Node& row = place->parts[0];
    const Node owner = row.type.meaning == Meaning::item ? owner_of(cx.program, row) : row;
    for (const Field* field : numbers_for_dice(cx.program)) {
      cx.budget.spend(dice.span);
      cx.symbols.used.insert(cx.symbols.sheet[field - cx.program.sheet.data()]->name.span);
      numbers.push_back(cell(field->slot, {Meaning::number}, owner));
    }
  }
  Node rolled = node(Node::Kind::roll_written, {Meaning::number}, std::move(dice));
  for (Node& number : numbers) rolled.add(std::move(number));
  return rolled;
}

}  // namespace

Node check_field_cell(const Context& cx, const Expression& written, const Type& wanted, Node& steps) {
  Node place = check_by_kind(cx, written);
  common_type(cx, wanted, place.type, written.span);
  if (place.kind == Node::Kind::sequence) {
    steps.add(std::move(place.parts.front()));
    place = Node(place.parts.back());
  }
  if (place.kind != Node::Kind::cell) throw CompileError(written.span, message("language.not_a_field"));
  return place;
}

Node check_unrolled_dice(const Context& cx, const Expression& written, const Field& field) {
  if (written.kind == Expression::Kind::member) {
    Node steps;
    const Node whole = cx.build.hold(check_value(cx, written.parts[0]), steps);
    auto found = find_table_cell(cx, whole, written.text, written.span, &field);
    if (!found) found = find_member(cx, whole, written);
    if (!found) found = check_member(cx, written);
    common_type(cx, {Meaning::dice}, found->type, written.span);
    return giving(std::move(steps), std::move(*found));
  }
  const auto named = written.kind == Expression::Kind::name ? find_name(cx, written) : std::nullopt;
  if (named && named->type.meaning == Meaning::dice) return *named;
  return cx.build.dice_constant(written_text(cx, written, field));
}

Node check_value(const Context& cx, const Expression& written) {
  cx.budget.spend(written.span);
  const NestingLevel level = cx.budget.go_deeper();
  Node result = check_by_kind(cx, written);
  result.span = written.span;
  if (result.type.meaning != Meaning::dice) return result;
  cx.mode.expect_may_roll(written.span);
  result = roll_written(cx, std::move(result));
  result.span = written.span;
  return result;
}

Node check_value(const Context& cx, const Expression& written, const Type& wanted) {
  if (wanted.meaning == Meaning::yes_no && written.kind == Expression::Kind::percent)
    throw CompileError(written.span,
                       message("language.percent_as_chance", spell(written.number, Language::en)));
  std::optional<Node> result;
  if (wanted.meaning == Meaning::word && written.kind == Expression::Kind::name)
    result = find_wanted_word(cx, written, wanted);
  if (!result) result = check_value(cx, written);
  common_type(cx, wanted, result->type, written.span);
  if (wanted.of >= 0 && result->type.meaning == Meaning::row && result->type.of != wanted.of)
    throw_wrong_source(cx, wanted, result->type, written.span);
  if (!overlap(wanted.words, result->type.words) && !wanted.depends_on_use && !result->type.depends_on_use)
    throw_wrong_word(cx.program, written, wanted);
  return std::move(*result);
}

Node check_number(const Context& cx, const Expression& written) {
  return check_value(cx, written, {Meaning::number});
}
Node check_condition(const Context& cx, const Expression& written) {
  return check_value(cx, written, {Meaning::yes_no});
}
Node check_fighter(const Context& cx, const Expression& written) {
  return check_value(cx, written, {Meaning::fighter});
}

bool has_names(const Expression& written) {
  return written.kind == Expression::Kind::name || std::ranges::any_of(written.parts, has_names);
}

Node check_sentence(const Context& cx, const Expression& written, Node::Kind kind) {
  Note made{.text = written.text, .lead_in = cx.lead_in};
  for (const Blank& blank : blanks_of(written.text)) made.blanks.emplace_back(blank.name);
  Node told = cx.build.note(std::move(made), cx.scope->subject_is_me ? *cx.scope->subject : Node(), kind);
  for (const Expression& blank : written.parts) {
    told.add(check_value(cx.with(Mode::read_only()), blank));
    if (told.parts.back().type.meaning == Meaning::row)
      throw CompileError(blank.span, message("language.row_in_sentence"));
  }
  return told;
}

Type common_type(const Context& cx, const Type& first, const Type& second, Span span) {
  if (first.meaning == Meaning::nothing && can_be_none(second.meaning)) return second;
  if (second.meaning == Meaning::nothing && can_be_none(first.meaning)) return first;
  if (first.meaning != second.meaning) {
    throw CompileError(span,
                       message("language.wrong_type", describe(first.meaning), describe(second.meaning)));
  }
  if (first.of != second.of) {
    if (first.meaning == Meaning::row) return {Meaning::row};
    throw_wrong_source(cx, first, second, span);
  }
  if (first.words.empty() || second.words.empty()) return {first.meaning, first.of};
  Type type = first;
  type.depends_on_use = first.depends_on_use || second.depends_on_use;
  if (first.words == second.words) return type;
  for (const int index : second.words) {
    if (std::ranges::find(first.words, index) == first.words.end()) type.words.push_back(index);
  }
  return type;
}

}  // namespace sekundant::checker
