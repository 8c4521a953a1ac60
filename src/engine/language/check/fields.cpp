// Settings, sheets and parameters: what each may hold, where it is kept, and its default.
#include <algorithm>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "engine/dice/expression.h"
#include "engine/language/check/checker.h"
#include "engine/language/foreign.h"

namespace sekundant {

using namespace core;

namespace {

// A fight file has these beside a fighter's sheet, and beside a move's parameters.
bool is_reserved(const std::string& id, bool parameter) {
  return parameter ? id == "actor" || id == "action" || id == "description"
                   : id == "name" || id == "side" || id == "tactic" || id == "status";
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

}  // namespace

Type Checker::type_of(const Field& field) { return {meaning_of(field), field.list, field.words}; }

Field Checker::check_domain(const syntax::Domain& domain, Home home) {
  using Kind = Field::Kind;
  const syntax::Name& name = domain.names.front();
  Field field{.kind = Kind::word};
  if (domain.names.size() > 1) {
    for (const syntax::Name& choice : domain.names) field.words.push_back(word_index(choice.text));
    return field;
  }
  if (name.text == "whole" || name.text == "number") {
    field = {.least = domain.least, .most = domain.most, .step = domain.step};
    if (name.text == "whole" && !field.step) field.step = 1;
    return field;
  }
  if (domain.least || domain.most || domain.step)
    throw Mistake(name.span, message("language.range_misplaced"));

  const syntax::Table* table = find_table(name.text);
  if (std::vector<int> keys = table == nullptr ? std::vector<int>() : keys_of(*table); !keys.empty()) {
    field.words = std::move(keys);
    return field;
  }

  std::map<std::string, Field> kinds{
      {"yes or no", {.kind = Kind::yes_no}}, {"text", {.kind = Kind::text}}, {"date", {.kind = Kind::date}}};
  if (home != Home::variable) kinds["dice"] = {.kind = Kind::dice};
  if (home == Home::parameter || home == Home::variable) {
    kinds["fighter"] = {.kind = Kind::fighter};
    kinds["enemy"] = {.kind = Kind::fighter, .among = Field::Among::enemies};
    kinds["ally"] = {.kind = Kind::fighter, .among = Field::Among::allies};
    for (int index = 0; index < std::ssize(sheet_); ++index) {
      if (program_.sheet[index].kind != Kind::list) continue;
      kinds[sheet_[index]->inner_name.text] = {.kind = Kind::item, .list = index};
      if (name.text == sheet_[index]->inner_name.text) used_.insert(sheet_[index]->name.span);
    }
  }
  if (const auto found = kinds.find(name.text); found != kinds.end()) return found->second;
  std::vector<std::string> known{"whole", "number"};
  for (const auto& [id, kind] : kinds) known.push_back(id);
  for (const auto& [id, other] : tables_) {
    if (!other->rows.front().word.text.empty()) known.push_back(id);
  }
  throw Mistake(name.span, message("language.unknown_kind", name.text, one_of({known.begin(), known.end()})) +
                               word_hint(name.text, WordPlace::kind, known));
}

std::optional<Value> Checker::constant_preset(const Expression& preset, const Field& field) {
  const bool is_text = preset.kind == Expression::Kind::text;
  if (field.kind == Field::Kind::dice) {
    const std::string& source = program_.sources[preset.span.file].text;
    const std::string text =
        is_text ? preset.text : source.substr(preset.span.begin, preset.span.end - preset.span.begin);
    try {
      return Value{.given = true, .text = parse_dice(text).text};
    } catch (const Problem& problem) {
      throw Mistake(preset.span, problem.text);
    }
  }
  const bool is_literal =
      preset.kind <= Expression::Kind::text ||
      (preset.kind == Expression::Kind::name && field.kind == Field::Kind::word && find_word(preset.text)) ||
      (preset.kind == Expression::Kind::unary && preset.text == "-" &&
       preset.parts[0].kind == Expression::Kind::number);
  if (!is_literal) return std::nullopt;
  const Node literal = value(preset, type_of(field));
  if (literal.kind != Node::Kind::constant || literal.type.meaning == Meaning::nothing) return std::nullopt;
  if (field.kind == Field::Kind::number && !allows(field, literal.value)) {
    throw Mistake(preset.span, message("language.default_out_of_range"));
  }
  return is_text ? Value{.given = true, .text = preset.text} : Value{.given = true, .number = literal.value};
}

Field Checker::declare_field(const syntax::Field& written, Home home, int list) {
  const std::string& id = written.name.text;
  if ((home == Home::sheet || home == Home::parameter) && is_reserved(id, home == Home::parameter)) {
    throw Mistake(written.name.span, message("language.reserved_field", id));
  }
  Field field = check_domain(written.domain, home);
  field.id = id;
  field.can_be_auto = !written.automatic.empty();
  if (field.can_be_auto && home != Home::setting)
    throw Mistake(written.name.span, message("language.auto_misplaced"));
  field.required = !written.preset && !field.can_be_auto;
  if (written.preset && home == Home::parameter && field.kind == Field::Kind::dice) {
    throw Mistake(written.preset->span, message("language.dice_parameter"));
  }
  if (written.preset) field.preset = constant_preset(*written.preset, field).value_or(Value());
  if (home == Home::sheet || home == Home::item) {
    field.slot = new_column(id, home == Home::item ? Column::Rows::items : Column::Rows::fighters, list);
  } else {
    field.slot = new_variable({}).index;
  }
  return field;
}

Field Checker::declare_list(const syntax::Field& written) {
  const int index = static_cast<int>(program_.sheet.size());
  const bool optional = written.domain.names.front().text == "optional";
  const syntax::Domain& length = written.domain;
  if (length.step || (optional && (length.least || length.most)) || !is_list_length(length.least) ||
      !is_list_length(length.most)) {
    throw Mistake(length.names.front().span, message("language.list_length", most_list_items));
  }
  Field list{.id = written.name.text,
             .kind = Field::Kind::list,
             .least = length.least,
             .most = optional ? 1 : length.most,
             .list = index};
  list.required = list.least.value_or(0) > 0;
  list.slot = new_column(list.id);
  new_column(list.id);
  for (std::set<std::string> taken; const syntax::Field& part : written.parts) {
    may_declare(part.name, is_taken(taken, part));
    list.parts.push_back(declare_field(part, Home::item, index));
  }
  return list;
}

void Checker::declare_fields() {
  for (std::set<std::string> taken; const syntax::Field& written : rules_.settings) {
    const std::string& id = written.inner_name.text;
    const bool declared = attempt(diagnostics_, [&] {
      may_declare(written.name, is_taken(taken, written) || globals_.contains(id));
      program_.settings.push_back(declare_field(written, Home::setting));
      settings_.push_back(&written);
    });
    if (!declared) broken_globals_.insert(id);
  }
  for (std::set<std::string> taken; const syntax::Field& written : rules_.sheet) {
    const std::string& id = written.inner_name.text;
    const bool declared = attempt(diagnostics_, [&] {
      const bool is_list = !written.parts.empty();
      Field field = is_list ? declare_list(written) : declare_field(written, Home::sheet);
      may_declare(written.name, is_taken(taken, written) || attributes_.contains(id));
      attributes_[id] = {.kind = is_list ? Attribute::Kind::list : Attribute::Kind::stored,
                         .type = type_of(field),
                         .index = is_list ? field.list : field.slot,
                         .on_sheet = true,
                         .declared = written.name.span};
      program_.sheet.push_back(std::move(field));
      sheet_.push_back(&written);
    });
    if (!declared) attributes_.emplace(id, Attribute{.kind = Attribute::Kind::broken});
  }
}

// What a tactic gives for a parameter that it leaves out.
Node Checker::preset_of(const Field& field) {
  if (!field.preset.given) return constant(unset);
  return field.kind == Field::Kind::text ? text_constant(field.preset.text) : constant(field.preset.number);
}

Node Checker::fill_default(const syntax::Field& written, const Field& field, const Node& place) {
  if (field.required || field.preset.given || field.kind == Field::Kind::list) return {};
  Node content = field.can_be_auto
                     ? inline_body(written.automatic, {.result_name = field.id}, true, written.name.span)
                     : value(*written.preset, place.type);
  common_type(place.type, content.type, written.name.span);
  return when(equal(place, constant(unset)), assign(place, std::move(content)));
}

Node Checker::fill_sheet_defaults(const Node& fighter) {
  Node steps;
  for (int index = 0; index < std::ssize(sheet_); ++index) {
    const Field& field = program_.sheet[index];
    attempt(diagnostics_, [&] {
      steps.add(fill_default(*sheet_[index], field, cell(field.slot, type_of(field), fighter)));
    });
    for (std::size_t part = 0; part < field.parts.size(); ++part) {
      const Field& inner = field.parts[part];
      if (inner.required || inner.preset.given) continue;
      attempt(diagnostics_, [&] {
        steps.add(each_item(fighter, index, [&](const Node& item) {
          const Temporarily inside(frame_.elements, {item});
          return fill_default(sheet_[index]->parts[part], inner, cell(inner.slot, type_of(inner), item));
        }));
      });
    }
  }
  return steps;
}

}  // namespace sekundant
