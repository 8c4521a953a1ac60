// Writes the stored form, and says what it may hold.
#include "tools/fight_file/stored.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "engine/program/gender.h"
#include "engine/program/packed.h"

namespace sekundant {

bool is_allowed_number(const Field& field, Number number) {
  if ((field.least && number < *field.least) || (field.most && number > *field.most)) return false;
  try {
    return !field.step || (number / *field.step).is_whole();
  } catch (const ArithmeticError&) {
    return false;
  }
}

std::vector<std::string> item_names(const FieldScope& scope, const Field& field) {
  std::vector<std::string> names;
  if (!scope.actor) return names;
  const Field& list = scope.program.sheet[field.list];
  const auto part = naming_part(list);
  if (!list.changes || scope.machine == nullptr) {
    for (const Record& item : scope.fighters[*scope.actor].values[field.list].items)
      names.push_back(part && item[*part].given ? item[*part].text : std::to_string(names.size() + 1));
    return names;
  }
  std::set<std::string> taken;
  for (const Number row : scope.machine->item_rows(field.list, *scope.actor)) {
    std::string own =
        part && row != none ? scope.machine->text(scope.machine->at(list.parts[*part].slot, row)) : "";
    if (own.empty() && row != none) own = std::to_string(names.size() + 1);
    std::string& name = names.emplace_back(own);
    for (int copy = 2; row != none && !taken.insert(fold(name)).second; ++copy)
      name = own + " (" + std::to_string(copy) + ")";
  }
  return names;
}

bool is_allowed_set(const Field& field, const std::vector<int>& fighters) {
  return std::ssize(fighters) >= *field.least && std::ssize(fighters) <= *field.most &&
         std::ranges::adjacent_find(fighters, std::greater_equal()) == fighters.end();
}

void check_names(std::span<const Sheet> present, std::span<const Sheet> added, const InputPlace& place) {
  std::map<std::string, std::string> names;
  for (const Sheet& fighter : present) names.emplace(fold(fighter.name), fighter.name);
  for (std::size_t index = 0; const Sheet& fighter : added) {
    const std::string path = "fighter." + std::to_string(index++) + ".name";
    if (const auto [first, is_new] = names.emplace(fold(fighter.name), fighter.name); !is_new)
      throw place.within({}, path).problem(message("input.same_name", first->second, fighter.name));
  }
}

void check_fighter_count(const Program& program, std::ptrdiff_t count, const InputPlace& place) {
  const int least = program.least_fighters;
  const int most = std::min(program.most_fighters.value_or(most_fighters), most_fighters);
  if (count >= least && count <= most) return;
  throw place.within({}, "fighter")
      .problem(least == most ? message("input.fighter_count_exactly", least, count)
                             : message("input.fighter_count", least, most, count));
}

void check_fighters(const Program& program, const std::vector<Sheet>& fighters, const InputPlace& place) {
  const InputPlace list = place.within({}, "fighter");
  check_fighter_count(program, std::ssize(fighters), place);
  check_names({}, fighters, place);
  const auto is_with_first = [&](const Sheet& fighter) { return fighter.side == fighters[0].side; };
  if (program.has_winner && program.least_fighters > 1 && std::ranges::all_of(fighters, is_with_first))
    throw list.within({}, "1.side").problem(message("input.one_side", fighters[0].side));
}

Document document_of(const std::vector<Die>& dice) {
  Document list = Document::list();
  for (const Die& die : dice) list.push(Document::table({{"sides", die.sides}, {"value", die.value}}));
  return list;
}

Document document_of(const FieldScope& scope, const Field& field, const Value& value) {
  if (!value.given) return {};
  switch (field.kind) {
    case Field::Kind::number: {
      std::string digits = value.number.to_string();
      return digits.find('/') == digits.npos ? Document::literal(std::move(digits)) : Document(digits);
    }
    case Field::Kind::yes_no: return !value.number.is_zero();
    case Field::Kind::word: return scope.program.words[value.number.index()];
    case Field::Kind::date: return Date{value.number.numerator()}.iso();
    case Field::Kind::fighter: return scope.fighters[value.number.index()].name;
    case Field::Kind::item: return item_names(scope, field)[value.number.index()];
    case Field::Kind::text:
    case Field::Kind::effects:
    case Field::Kind::dice: return value.text;
    case Field::Kind::fighters: {
      Document names = Document::list();
      for (const int fighter : fighters_in(value.number)) names.push(scope.fighters[fighter].name);
      return names;
    }
    case Field::Kind::list: break;
  }
  Document list = Document::list();
  for (const Record& item : value.items) list.push(document_of(scope, field.parts, item));
  return holds_one_item(field) && !value.items.empty() ? list.at(0) : list;
}

Document document_of(const FieldScope& scope, const std::vector<Field>& fields, const Record& record) {
  Document table = Document::table();
  for (std::size_t i = 0; i < std::min(fields.size(), record.size()); ++i) {
    if (record[i].given) table.set(fields[i].id, document_of(scope, fields[i], record[i]));
  }
  return table;
}

Document document_of(const Program& program, const Sheet& sheet) {
  Document table = Document::table({{"name", sheet.name}});
  if (sheet.side != sheet.name) table.set("side", sheet.side);
  if (sheet.tactic != 0) table.set("tactic", program.tactics[sheet.tactic]);
  if (sheet.gender) table.set("gender", id_of(*sheet.gender));
  if (sheet.is_monster()) table.set(mover_key, mover_ids[static_cast<std::size_t>(sheet.mover)]);
  Document values = document_of({program}, program.sheet, sheet.values);
  for (auto& [key, value] : values.members()) table.set(key, std::move(value));
  return table;
}

Document document_of(const Program& program, const Lineup& lineup) {
  Document fighters = Document::list();
  for (const Sheet& sheet : lineup.fighters) fighters.push(document_of(program, sheet));
  Document table = Document::table({{"date", lineup.date.iso()},
                                    {"settings", document_of({program}, program.settings, lineup.settings)},
                                    {"fighter", std::move(fighters)}});
  if (lineup.is_solo) table.set("solo", true);
  return table;
}

Document document_of(FieldScope scope, const Declaration& declaration) {
  const Program& program = scope.program;
  scope.actor = declaration.actor;
  Document table = Document::table();
  if (const auto& correction = declaration.correction) {
    const Field& field = program.correctable[correction->field];
    table = Document::table({{"action", "correct"},
                             {"target", scope.fighters[correction->target].name},
                             {"field", field.id},
                             {"value", document_of(scope, field, correction->value)},
                             {"reason", correction->reason}});
  } else if (!declaration.joining.empty()) {
    Document fighters = Document::list();
    for (const Sheet& sheet : declaration.joining) fighters.push(document_of(program, sheet));
    table = Document::table({{"action", joining_action}, {"fighter", std::move(fighters)}});
  } else {
    const Move& move = program.moves[declaration.move];
    if (declaration.actor) table.set("actor", scope.fighters[*declaration.actor].name);
    table.set("action", move.id);
    Document arguments = document_of(scope, move.parameters, declaration.arguments);
    for (auto& [key, value] : arguments.members()) table.set(key, std::move(value));
  }
  if (!declaration.description.empty()) table.set("description", declaration.description);
  return table;
}

Document kept_values(const Referee& referee, int fighter) {
  Document values = Document::table();
  for (const Kept& kept : referee.kept()) {
    if (kept.fighter != fighter) continue;
    const Field& field = referee.program().sheet[kept.field];
    values.set(field.id,
               kept.value.given ? document_of({referee.program()}, field, kept.value) : Document::list());
  }
  return values;
}

}  // namespace sekundant
