#include "engine/language/check/fields.h"

#include <algorithm>

#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "engine/dice/expression.h"
#include "engine/language/check/calls.h"
#include "engine/language/check/effects.h"
#include "engine/language/check/expressions.h"
#include "engine/language/check/loops.h"
#include "engine/language/check/tables.h"
#include "engine/language/dialect.h"
#include "engine/language/keyword_hints.h"
#include "engine/program/effects.h"
#include "engine/program/packed.h"
#include "engine/program/sheet_dice.h"

namespace sekundant::checker {
namespace {

// A fight file has these keys beside a fighter's sheet, and beside a move's parameters.
bool is_key_of_fight_file(const std::string& id, FieldUse use) {
  if (use == FieldUse::parameter) return id == "actor" || id == "action" || id == "description";
  return use == FieldUse::sheet && (id == "name" || id == "side" || id == "tactic" || id == "status");
}

bool allows(const Field& field, Number value) try {
  return value >= field.least.value_or(value) && value <= field.most.value_or(value) &&
         (!field.step || (value / *field.step).is_whole());
} catch (const ArithmeticError&) {
  return false;
}

// Input matches names loosely, so two that fold alike could not be told apart.
bool is_taken(std::set<std::string>& folded, const syntax::Field& field) {
  return !folded.insert(fold(field.name.text)).second;
}

bool is_list_length(std::optional<Number> bound) {
  return !bound || (bound->is_whole() && *bound >= 0 && *bound <= most_list_items);
}

// The kinds that are written as one name and take no range, other than tables.
std::map<std::string, Field> named_kinds(const Context& cx, FieldUse use) {
  using Kind = Field::Kind;
  std::map<std::string, Field> kinds;
  const auto add = [&](Keyword name, Kind kind, Field::Among among = Field::Among::anyone) {
    kinds[spelling_of(name)] = {.kind = kind, .among = among};
  };
  add(Keyword::yes_or_no, Kind::yes_no);
  add(Keyword::text, Kind::text);
  add(Keyword::date, Kind::date);
  if (use != FieldUse::variable) add(Keyword::dice, Kind::dice);
  if (!cx.program.effects.empty()) {
    if (use == FieldUse::sheet || use == FieldUse::item) add(Keyword::effects, Kind::effects);
    kinds[spelling_of(Keyword::effect)] = {.kind = Kind::word, .words = effect_words(cx)};
  }
  if (use != FieldUse::parameter && use != FieldUse::variable) return kinds;
  add(Keyword::fighter, Kind::fighter);
  add(Keyword::enemy, Kind::fighter, Field::Among::enemies);
  add(Keyword::ally, Kind::fighter, Field::Among::allies);
  for (int index = 0; index < std::ssize(cx.program.sheet); ++index) {
    if (cx.program.sheet[index].kind == Kind::list)
      kinds[cx.symbols.sheet[index]->inner_name.text] = {.kind = Kind::item, .list = index};
  }
  return kinds;
}

bool is_literal(const Builder& build, const Expression& written, const Field& field) {
  switch (written.kind) {
    case Expression::Kind::number:
    case Expression::Kind::percent:
    case Expression::Kind::yes_no:
    case Expression::Kind::none:
    case Expression::Kind::text: return true;
    case Expression::Kind::name: return field.kind == Field::Kind::word && build.find_word(written.text);
    case Expression::Kind::unary:
      return written.op == Operator::minus && written.parts[0].kind == Expression::Kind::number;
    default: return false;
  }
}

// Not given, if the default is a formula.
Value constant_default(const Context& cx, const Expression& preset, const Field& field) {
  const bool is_text = preset.kind == Expression::Kind::text;
  if (field.kind == Field::Kind::dice || field.kind == Field::Kind::effects)
    return {.given = true, .text = written_text(cx, preset, field)};
  if (!is_literal(cx.build, preset, field)) return {};
  const Node literal = check_value(cx, preset, type_of(field));
  if (literal.kind != Node::Kind::constant || literal.type.meaning == Meaning::nothing) return {};
  if (field.kind == Field::Kind::number && !allows(field, literal.value)) {
    throw CompileError(preset.span, message("language.default_out_of_range"));
  }
  return is_text ? Value{.given = true, .text = preset.text} : Value{.given = true, .number = literal.value};
}

// Whether some line of the rules adds to a list or takes from one.
bool changes_lists(const syntax::Rules& rules) {
  return rules.has_line([&](const Statement& line) {
    using enum Statement::Kind;
    return (line.kind == gains || line.kind == loses || line.kind == takes) &&
           std::ranges::any_of(rules.sheet, [&](const syntax::Field& field) {
             return !field.parts.empty() && field.inner_name.text == line.parts[0].text;
           });
  });
}

// "enemies 1..3"
std::optional<Field> chosen_set(const syntax::Domain& domain, FieldUse use) {
  const syntax::Name& name = domain.names.front();
  const bool is_anyone = name.is(Keyword::fighters);
  if (use != FieldUse::parameter || (!is_anyone && !name.is(Keyword::enemies) && !name.is(Keyword::allies)))
    return std::nullopt;
  const Number least = domain.least.value_or(1);
  if (!domain.most || domain.step || !least.is_whole() || !domain.most->is_whole() || least < 0 ||
      *domain.most < 1 || *domain.most > most_chosen)
    throw CompileError(name.span, message("language.set_size", name.text, most_chosen));
  using Among = Field::Among;
  return Field{.kind = Field::Kind::fighters,
               .least = least,
               .most = domain.most,
               .among = is_anyone                   ? Among::anyone
                        : name.is(Keyword::enemies) ? Among::enemies
                                                    : Among::allies};
}

Field declare_list(const Context& cx, const syntax::Field& written) {
  const int index = static_cast<int>(cx.program.sheet.size());
  const syntax::Domain& length = written.domain;
  const bool optional = length.names.front().is(Keyword::optional);
  if (length.step || (optional && (length.least || length.most)) || !is_list_length(length.least) ||
      !is_list_length(length.most)) {
    throw CompileError(length.names.front().span, message("language.list_length", most_list_items));
  }
  Field list{.id = written.name.text,
             .kind = Field::Kind::list,
             .least = length.least,
             .most = optional ? 1 : length.most,
             .list = index};
  list.required = list.least.value_or(0) > 0;
  list.slot = cx.build.new_column(list.id);
  cx.build.new_column(list.id);
  if (cx.program.has(changes::lineups_can_change)) {
    cx.build.new_column(list.id, Column::Rows::items, index);
    cx.build.new_column(list.id, Column::Rows::items, index);
  }
  list.changes = list.most && changes_lists(cx.rules);
  for (std::set<std::string> taken; const syntax::Field& part : written.parts) {
    cx.report.may_declare(part.name, is_taken(taken, part));
    list.parts.push_back(declare_field(cx, part, FieldUse::item, index));
  }
  return list;
}

}  // namespace

std::string written_text(const Context& cx, const Expression& written, const Field& field) try {
  const std::string& source = cx.program.sources[written.span.file].text;
  std::string text(span_text(source, written.span));
  if (written.kind == Expression::Kind::text) {
    text = written.text;
  } else if (cx.rules.languages[written.span.file] != Language::en) {
    text = Dialect(Language::en, cx.rules.own_names).respell(source, written.span, cx.rules.terms);
  }
  if (field.kind == Field::Kind::dice) return parse_field_dice(cx.program, field, text).text;
  return parse_effects(cx.program, text).empty() ? "" : text;
} catch (const Problem& problem) {
  throw CompileError(written.span, problem.text);
}

Field check_domain(const Context& cx, const syntax::Domain& domain, FieldUse use) {
  const syntax::Name& name = domain.names.front();
  Field field{.kind = Field::Kind::word};
  if (domain.names.size() > 1) {
    for (const syntax::Name& choice : domain.names) field.words.push_back(cx.build.word_index(choice.text));
    return field;
  }
  if (name.is(Keyword::whole) || name.is(Keyword::number)) {
    field = {.least = domain.least, .most = domain.most, .step = domain.step};
    if (name.is(Keyword::whole) && !field.step) field.step = 1;
    return field;
  }
  if (domain.least || domain.most || domain.step) {
    if (auto set = chosen_set(domain, use)) return std::move(*set);
    throw CompileError(name.span,
                       message("language.range_misplaced") +
                           name_suggestion(name.text, spellings_of({Keyword::whole, Keyword::number})));
  }

  if (const syntax::Table* table = cx.symbols.use_table(name.text)) field.words = keys_of(cx.build, *table);
  if (!field.words.empty()) return field;

  const std::map<std::string, Field> kinds = named_kinds(cx, use);
  if (const auto found = kinds.find(name.text); found != kinds.end()) {
    if (found->second.list >= 0) cx.symbols.used.insert(cx.symbols.sheet[found->second.list]->name.span);
    return found->second;
  }
  if (auto set = chosen_set(domain, use)) return std::move(*set);
  std::vector<std::string> known = spellings_of({Keyword::whole, Keyword::number});
  add_names(known, kinds);
  for (const auto& [id, table] : cx.symbols.tables) {
    if (has_word_keys(*table)) known.push_back(id);
  }
  throw CompileError(name.span,
                     message("language.unknown_kind", name.text, one_of({known.begin(), known.end()})) +
                         keyword_hint(name.text, WordPlace::kind, known));
}

Field declare_field(const Context& cx, const syntax::Field& written, FieldUse use, int list) {
  const std::string& id = written.name.text;
  if (is_key_of_fight_file(id, use))
    throw CompileError(written.name.span, message("language.reserved_field", id));
  Field field = check_domain(cx, written.domain, use);
  field.id = id;
  field.can_be_auto = !written.automatic.empty();
  if (field.can_be_auto && use != FieldUse::setting)
    throw CompileError(written.name.span, message("language.auto_misplaced"));
  field.required = !written.preset && !field.can_be_auto;
  if (written.preset && use == FieldUse::parameter && field.kind == Field::Kind::dice) {
    throw CompileError(written.preset->span, message("language.dice_parameter"));
  }
  field.can_be_none = use == FieldUse::parameter && written.preset &&
                      written.preset->kind == Expression::Kind::none &&
                      cx.program.has(changes::parameters_can_be_none);
  field.defaults_to_actor =
      use == FieldUse::parameter && written.preset && written.preset->is(Keyword::actor);
  const bool is_on_sheet = use == FieldUse::sheet || use == FieldUse::item;
  field.may_name_numbers = is_on_sheet && cx.program.has(changes::sheet_dice_name_numbers);
  if (field.kind == Field::Kind::fighters && written.preset)
    throw CompileError(written.preset->span,
                       message("language.set_size", phrase_of(Keyword::enemies), most_chosen));
  if (field.kind == Field::Kind::effects ||
      (field.kind == Field::Kind::fighters && field.least == Number(0))) {
    field.required = false;
    field.preset.given = true;
  }
  if (written.preset) field.preset = constant_default(cx, *written.preset, field);
  if (is_on_sheet) {
    const auto rows = use == FieldUse::item ? Column::Rows::items : Column::Rows::fighters;
    field.slot = cx.build.new_column(id, rows, list);
    for (int more = 1; more < width_of(cx.program, field); ++more) cx.build.new_column(id, rows, list);
  } else {
    field.slot = cx.build.new_register();
  }
  return field;
}

void declare_settings(const Context& cx) {
  for (std::set<std::string> taken; const syntax::Field& written : cx.rules.settings) {
    const std::string& id = written.inner_name.text;
    const bool declared = cx.report.attempt([&] {
      cx.report.may_declare(written.name, is_taken(taken, written) || cx.symbols.globals.contains(id));
      cx.program.settings.push_back(declare_field(cx, written, FieldUse::setting));
      cx.symbols.settings.push_back(&written);
    });
    if (!declared) cx.symbols.broken_globals.insert(id);
  }
}

void declare_sheet(const Context& cx) {
  Attributes& attributes = cx.symbols.attributes;
  for (std::set<std::string> taken; const syntax::Field& written : cx.rules.sheet) {
    const std::string& id = written.inner_name.text;
    const bool declared = cx.report.attempt([&] {
      const bool is_list = !written.parts.empty();
      Field field = is_list ? declare_list(cx, written) : declare_field(cx, written, FieldUse::sheet);
      cx.report.may_declare(written.name, is_taken(taken, written) || attributes.contains(id));
      attributes[id] = {.kind = is_list ? Attribute::Kind::list : Attribute::Kind::stored,
                        .type = type_of(field),
                        .index = is_list ? field.list : field.slot,
                        .on_sheet = true,
                        .declared = written.name.span};
      cx.program.sheet.push_back(std::move(field));
      cx.symbols.sheet.push_back(&written);
    });
    if (!declared) attributes.emplace(id, Attribute{.kind = Attribute::Kind::broken});
  }
}

Node fill_default(const Context& cx, const syntax::Field& written, const Field& field, const Node& place) {
  if (field.required || field.preset.given || field.kind == Field::Kind::list) return {};
  Node content = field.can_be_auto
                     ? inline_for_value(cx, written.automatic, {.result_name = field.id}, written.name.span)
                     : check_value(cx, *written.preset, place.type);
  common_type(cx, place.type, content.type, written.name.span);
  return when(equal(place, constant(unset)), assign(place, std::move(content)));
}

Node fill_sheet_defaults(const Context& cx, const Node& fighter) {
  Node steps;
  for (int index = 0; index < std::ssize(cx.program.sheet); ++index) {
    const syntax::Field& written = *cx.symbols.sheet[index];
    const Field& field = cx.program.sheet[index];
    cx.report.attempt(
        [&] { steps.add(fill_default(cx, written, field, cell(field.slot, type_of(field), fighter))); });
    for (std::size_t part = 0; part < field.parts.size(); ++part) {
      const Field& inner = field.parts[part];
      if (inner.required || inner.preset.given) continue;
      cx.report.attempt([&] {
        steps.add(each_item(cx.build, fighter, index, [&](const Node& item) {
          return fill_default(cx.about(item), written.parts[part], inner,
                              cell(inner.slot, type_of(inner), item));
        }));
      });
    }
  }
  return steps;
}

}  // namespace sekundant::checker
