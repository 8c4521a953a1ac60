// Reads the stored form back, and forgives nothing.
#include <algorithm>
#include <ranges>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "engine/dice/expression.h"
#include "engine/program/gender.h"
#include "engine/program/packed.h"
#include "engine/program/sheet_dice.h"
#include "tools/fight_file/stored.h"

namespace sekundant {
namespace {

// A release has stored values this large, so these limits may be raised and never lowered.
static_assert(largest_typed_number >= 1'000'000'000'000'000 && longest_name >= 100 && longest_text >= 2'000);

Problem malformed(std::string_view key) {
  return Problem(message("proof.malformed", key), Problem::Kind::refused);
}

// The index of the first item whose id is exactly the text under that key.
template <typename Items, typename Id = std::identity>
int index_at(const Document& table, std::string_view key, const Items& items, Id id = {}) {
  const auto found = std::ranges::find(items, table[key].text(), id);
  if (!table[key].is_scalar() || found == std::ranges::end(items)) throw malformed(key);
  return static_cast<int>(found - std::ranges::begin(items));
}

// Decimal places are taken from the last to the first. The fraction's denominator then never exceeds the
// result's, whereas Number::parse() overflows on the 20 places of 1/1048576.
std::optional<Number> stored_number(std::string_view digits) try {
  const std::size_t point = digits.find('.');
  const std::optional<Number> whole = Number::parse(digits.substr(0, point));
  if (!whole || point == digits.npos) return whole;
  Number fraction;
  for (const char digit : digits.substr(point + 1) | std::views::reverse) {
    if (!is_digit(digit)) return std::nullopt;
    fraction = (fraction + (digit - '0')) / 10;
  }
  return digits.starts_with('-') ? *whole - fraction : *whole + fraction;
} catch (const ArithmeticError&) {
  return std::nullopt;
}

Date stored_date(const Document& table, std::string_view key) {
  const std::string& text = table[key].text();
  const auto has_shape = [](char given, char shape) { return shape == '-' ? given == '-' : is_digit(given); };
  if (!std::ranges::equal(text, std::string_view("1996-04-01"), has_shape)) throw malformed(key);
  const auto date = Date::of(std::stoi(text), std::stoi(text.substr(5)), std::stoi(text.substr(8)));
  if (!date) throw malformed(key);
  return *date;
}

const std::string& stored_words(const Document& table, std::string_view key) {
  const std::string& text = stored_text(table, key);
  if (text.empty()) throw malformed(key);
  return text;
}

Record stored_record(const FieldScope& scope, const std::vector<Field>& fields, const Document& table);

std::vector<Record> stored_items(const FieldScope& scope, const Field& list, const Document& stored) {
  const std::span<const Document> tables =
      stored.is_list() ? std::span(stored.items()) : std::span(&stored, 1);
  const Number count = std::ssize(tables);
  if (count < list.least.value_or(0) || count > list.most.value_or(count) || count > most_list_items)
    throw malformed(list.id);
  std::vector<Record> items;
  for (const Document& table : tables) items.push_back(stored_record(scope, list.parts, table));
  return items;
}

Number stored_set(const FieldScope& scope, const Field& field, const Document& names) {
  std::vector<int> fighters;
  for (const Document& name : names.items())
    fighters.push_back(stored_fighter(scope.fighters, Document::table({{field.id, name}}), field.id));
  if (!is_allowed_set(field, fighters)) throw malformed(field.id);
  return packed_fighters(fighters);
}

Value stored_value(const FieldScope& scope, const Field& field, const Document& table, std::string_view key) {
  const Document& stored = table[key];
  if (stored.is_null()) {
    if (field.required && !field.can_be_auto) throw malformed(key);
    return {};
  }
  Value value{.given = true};
  switch (field.kind) {
    case Field::Kind::number: {
      const auto number = stored_number(stored.text());
      if (!number || number->abs() > largest_typed_number || !is_allowed_number(field, *number))
        throw malformed(key);
      value.number = *number;
      break;
    }
    case Field::Kind::yes_no:
      value.number = index_at(table, key, std::array<std::string_view, 2>{"false", "true"});
      break;
    case Field::Kind::word: {
      const auto id_of_word = [&](int word) -> const std::string& { return scope.program.words[word]; };
      value.number = field.words[index_at(table, key, field.words, id_of_word)];
      break;
    }
    case Field::Kind::date: value.number = stored_date(table, key).days; break;
    case Field::Kind::fighter: value.number = stored_fighter(scope.fighters, table, key); break;
    case Field::Kind::fighters: value.number = stored_set(scope, field, stored); break;
    case Field::Kind::item:
      if (stored.text().empty()) throw malformed(key);
      value.number = index_at(table, key, item_names(scope, field));
      break;
    case Field::Kind::list: value.items = stored_items(scope, field, stored); break;
    case Field::Kind::text:
    case Field::Kind::effects:
    case Field::Kind::dice: value.text = stored_words(table, key); break;
  }
  if (field.kind == Field::Kind::dice) parse_field_dice(scope.program, field, value.text);
  if (field.kind == Field::Kind::effects) parse_effects(scope.program, value.text);
  return value;
}

Record stored_record(const FieldScope& scope, const std::vector<Field>& fields, const Document& table) {
  Record record;
  for (const Field& field : fields) record.push_back(stored_value(scope, field, table, field.id));
  return record;
}

std::optional<Gender> stored_gender(const Program& program, const Document& table) {
  if (!program.gender.has_key || table["gender"].is_null()) return std::nullopt;
  return genders[index_at(table, "gender", genders, [](Gender gender) { return id_of(gender); })];
}

Sheet stored_sheet(const Program& program, const Document& table) {
  return {
      .name = stored_name(table, "name"),
      .side = stored_name(table, table["side"].is_null() ? "name" : "side"),
      .tactic = table["tactic"].is_null() ? 0 : index_at(table, "tactic", program.tactics),
      .values = stored_record({program}, program.sheet, table),
      .gender = stored_gender(program, table),
      .mover = static_cast<Mover>(table[mover_key].is_null() ? 0 : index_at(table, mover_key, mover_ids))};
}

Correction stored_correction(const FieldScope& scope, const Document& move) {
  const std::vector<Field>& correctable = scope.program.correctable;
  const int field = index_at(move, "field", correctable, &Field::id);
  if (move["value"].is_null()) throw malformed("value");
  return {.target = stored_fighter(scope.fighters, move, "target"),
          .field = field,
          .value = stored_value(scope, correctable[field], move, "value"),
          .reason = stored_words(move, "reason")};
}

}  // namespace

const std::string& stored_text(const Document& table, std::string_view key) {
  const std::string& text = table[key].text();
  const auto is_control = [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; };
  if (std::ranges::any_of(text, is_control) || count_characters(text) > longest_text) throw malformed(key);
  return text;
}

const std::string& stored_name(const Document& table, std::string_view key) {
  const std::string& name = stored_words(table, key);
  if (name.find_first_of("\n\t") != name.npos || count_characters(name) > longest_name) throw malformed(key);
  return name;
}

int stored_fighter(std::span<const Sheet> fighters, const Document& table, std::string_view key) {
  return index_at(table, key, fighters, &Sheet::name);
}

Lineup stored_lineup(const Program& program, const Document& lineup) {
  Lineup read{stored_date(lineup, "date"), stored_record({program}, program.settings, lineup["settings"])};
  const std::vector<Document>& tables = lineup["fighter"].items();
  read.is_solo = !lineup["solo"].is_null();
  if (read.is_solo) {
    if (tables.size() != 1) throw malformed("fighter");
    read.fighters.push_back(stored_sheet(for_characters(program), tables.front()));
    return read;
  }
  check_fighter_count(program, std::ssize(tables), {});
  for (const Document& table : tables) read.fighters.push_back(stored_sheet(program, table));
  check_fighters(program, read.fighters);
  return read;
}

Declaration stored_declaration(FieldScope scope, const Document& move) {
  const Program& program = scope.program;
  Declaration declaration{.description = stored_text(move, "description")};
  if (move["action"].text() == joining_action) {
    const std::vector<Document>& tables = move["fighter"].items();
    if (tables.empty() || std::ssize(tables) > most_fighters) throw malformed("fighter");
    for (const Document& table : tables) declaration.joining.push_back(stored_sheet(program, table));
    check_names(scope.fighters, declaration.joining, {});
    return declaration;
  }
  if (move["action"].text() == "correct") {
    declaration.correction = stored_correction(scope, move);
    return declaration;
  }
  declaration.move = index_at(move, "action", program.moves, &Move::id);
  const Move& declared = program.moves[declaration.move];
  if (declared.kind != Move::Kind::event)
    scope.actor = declaration.actor = stored_fighter(scope.fighters, move, "actor");
  declaration.arguments = stored_record(scope, declared.parameters, move);
  return declaration;
}

}  // namespace sekundant
