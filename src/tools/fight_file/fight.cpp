#include "tools/fight_file/fight.h"

#include <algorithm>
#include <map>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "engine/program/gender.h"
#include "tools/fight_file/fields.h"
#include "tools/fight_file/monsters.h"

namespace sekundant {
namespace {

const std::string& scalar_text(const Document& value) {
  if (value.is_list() || value.is_table()) throw Problem(message("input.not_one_value"));
  return value.text();
}

std::string read_name(const Document& value, const InputPlace& place) {
  return place.blame([&] { return typed_name(scalar_text(value)); });
}

std::string read_text(const Document& value, const InputPlace& place) {
  return place.blame([&] { return typed_text(scalar_text(value)); });
}

Gender read_gender(const Document& value, const InputPlace& place) {
  if (const auto gender = gender_from(read_text(value, place))) return *gender;
  KnownNames names;
  for (const Gender gender : genders) names.add(std::string(id_of(gender)), label_of(gender), {});
  return genders[names.choose(value, place)];
}

Correction read_correction(const FieldScope& scope, const Document& table, std::string& description,
                           const InputPlace& place) {
  const KnownNames keys{FightKey::target, FightKey::field,       FightKey::value,
                        FightKey::reason, FightKey::description, FightKey::action};
  const std::vector<const Document*> values = keys.values_in(table, place);
  const std::vector<Field>& correctable = scope.program.correctable;
  Correction correction;
  correction.target = read_fighter(scope.fighters, *values[0], keys.place_of(0, place));
  correction.field =
      KnownNames().add(scope.program.lexicon, correctable).choose(*values[1], keys.place_of(1, place));
  Field field = correctable[correction.field];
  field.required = true;
  field.can_be_auto = false;
  if (field.kind == Field::Kind::number && values[2]->text().starts_with('+')) {
    throw keys.place_of(2, place).problem(message("input.correction_is_absolute"));
  }
  correction.value = read_value(scope, field, *values[2], keys.place_of(2, place));
  correction.reason = read_text(*values[3], keys.place_of(3, place));
  if (correction.reason.empty()) throw keys.place_of(3, place).problem(message("input.needs_reason"));
  description = read_text(*values[4], keys.place_of(4, place));
  return correction;
}

// An index in Program::moves, or its size for a correction, or one more for fighters who join.
int read_action(const Program& program, const Document& table, const InputPlace& place) {
  KnownNames actions;
  for (const Move& move : program.moves) actions.add(program.lexicon, move.id);
  const Text correct = message("input.correct");
  actions.add("correct", correct, {correct.in(Language::ru), correct.in(Language::uk)});
  const Text join = message("input.join");
  actions.add(std::string(joining_action), join,
              {join.in(Language::en), join.in(Language::ru), join.in(Language::uk)});
  return actions.choose(value_at(table, FightKey::action), place_at(FightKey::action, place));
}

Declaration read_joining(const FieldScope& scope, const Document& table, const InputPlace& place) {
  const KnownNames keys{FightKey::description, FightKey::fighter, FightKey::action, FightKey::actor};
  Declaration declaration{
      .joining = read_fighters(scope.program, scope.fighters, table, place),
      .description = read_text(*keys.values_in(table, place)[0], keys.place_of(0, place))};
  if (declaration.joining.empty()) throw place.within({}, "fighter").problem(message("input.nobody_joins"));
  check_names(scope.fighters, declaration.joining, place);
  return declaration;
}

bool is_solo(const Program& program, const Document& fight) {
  const std::vector<Document> moves = move_tables(fight);
  if (moves.size() != 1 || tables_at(fight, FightKey::fighter).size() != 1) return false;
  const std::string& action = value_at(moves.front(), FightKey::action).text();
  return std::ranges::any_of(program.moves, [&](const Move& move) {
    return move.can_be_solo() && program.lexicon.means(action, move.id);
  });
}

}  // namespace

std::string read_rules_name(const Document& fight, const InputPlace& place) {
  const Document& rules = value_at(fight, FightKey::rules);
  if (is_blank(rules)) throw place.within({}, "rules").problem(message("input.needs_rules"));
  return read_text(rules, place_at(FightKey::rules, place));
}

std::vector<Document> tables_at(const Document& fight, FightKey key, const InputPlace& place) {
  const Document& value = value_at(fight, key);
  if (value.is_null()) return {};
  std::vector<Document> tables = value.is_list() ? value.items() : std::vector<Document>(1, value);
  if (!std::ranges::all_of(tables, &Document::is_table))
    throw place_at(key, place).problem(message("input.not_tables", id_of(key)));
  return tables;
}

std::vector<Document> fighter_tables(const Program& program, const Document& fight, const InputPlace& place) {
  const std::ptrdiff_t count = std::ssize(value_at(fight, FightKey::fighter).items());
  if (count > most_fighters) check_fighter_count(program, count, place);
  return tables_at(fight, FightKey::fighter, place);
}

KnownNames sheet_keys(const Program& program) {
  KnownNames keys;
  keys.add(program.lexicon, program.sheet).add(FightKey::name).add(FightKey::side).add(FightKey::tactic);
  if (program.gender.has_key) keys.add(FightKey::gender);
  return keys;
}

Record read_settings(const Program& program, const Document& table, const InputPlace& place) {
  return read_record({program}, program.settings, table, place);
}

Sheet read_sheet(const Program& program, const Document& table, const InputPlace& place) {
  const KnownNames keys = sheet_keys(program);
  const int name = static_cast<int>(program.sheet.size());
  const int side = name + 1;
  const int tactic = name + 2;
  const Document& typed_as = value_at(table, FightKey::name);
  const InputPlace here =
      is_blank(typed_as) ? place : place.within(message("input.fighter_named", excerpt(typed_as.text())), {});
  const std::vector<const Document*> values = keys.values_in(table, here);

  Sheet sheet;
  sheet.name = read_name(*values[name], keys.place_of(name, here));
  sheet.side = is_blank(*values[side]) ? sheet.name : read_name(*values[side], keys.place_of(side, here));
  if (!is_blank(*values[tactic])) {
    KnownNames tactics;
    for (const std::string& id : program.tactics) tactics.add(program.lexicon, id);
    sheet.tactic = tactics.choose(*values[tactic], keys.place_of(tactic, here));
  }
  if (const int gender = name + 3; program.gender.has_key && !is_blank(*values[gender]))
    sheet.gender = read_gender(*values[gender], keys.place_of(gender, here));
  sheet.values = read_field_values({program}, program.sheet, keys, values, here);
  return sheet;
}

Lineup read_lineup(const Program& program, const Document& fight, Date today, const InputPlace& place) {
  const KnownNames keys{FightKey::date, FightKey::settings, FightKey::rules, FightKey::fighter,
                        FightKey::move};
  const std::vector<const Document*> values = keys.values_in(fight, place);
  Lineup lineup;
  const Field date{.kind = Field::Kind::date, .required = false};
  const Value day = read_value({program}, date, *values[0], keys.place_of(0, place));
  lineup.date = day.given ? Date{day.number.numerator()} : today;
  lineup.settings =
      read_settings(program, *values[1], place.within(label_of(FightKey::settings), "settings"));

  lineup.is_solo = program.has_solo_moves() && place.blame([&] { return is_solo(program, fight); });
  lineup.fighters = lineup.is_solo ? read_fighters(for_characters(program), {}, fight, place)
                                   : read_fighters(program, {}, fight, place);
  lineup.is_solo = lineup.is_solo && lineup.fighters.size() == 1;
  if (!lineup.is_solo) check_fighters(program, lineup.fighters, place);
  return lineup;
}

std::vector<Sheet> read_fighters(const Program& program, std::span<const Sheet> present,
                                 const Document& table, const InputPlace& place) {
  std::vector<Sheet> all(present.begin(), present.end());
  std::map<std::string, std::string> sides;
  for (const Sheet& sheet : present) sides.emplace(fold(sheet.side), sheet.side);
  for (std::size_t index = 0; Document & typed : fighter_tables(program, table, place)) {
    const Text unnamed =
        is_blank(value_at(typed, FightKey::name)) ? message("input.fighter_number", index + 1) : "";
    const InputPlace here = place.within(unnamed, "fighter." + std::to_string(index++));
    const Copies copies = take_copies(program, typed, here);
    Sheet sheet = read_sheet(program, typed, here);
    sheet.side = sides.emplace(fold(sheet.side), sheet.side).first->second;
    if (const auto total = std::ssize(all) - std::ssize(present) + copies.count; total > most_fighters)
      check_fighter_count(program, total, place);
    const bool has_namesake =
        copies.mover != Mover::player && !present.empty() && free_name(all, sheet.name) != sheet.name;
    for (Sheet& copy : copies_of(sheet, copies, here)) {
      if (has_namesake) copy.name = here.blame([&] { return typed_name(free_name(all, sheet.name)); });
      all.push_back(std::move(copy));
    }
  }
  all.erase(all.begin(), all.begin() + std::ssize(present));
  return all;
}

bool is_joining(const Program& program, const Document& table) {
  return read_action(program, table, {}) > std::ssize(program.moves);
}

Declaration read_declaration(FieldScope scope, const Document& table, const InputPlace& place) {
  const Program& program = scope.program;
  Declaration declaration;
  const int action = read_action(program, table, place);
  const bool is_correction = action == std::ssize(program.moves);
  const InputPlace actor_place = place_at(FightKey::actor, place);
  const Document& actor = value_at(table, FightKey::actor);
  if (action >= std::ssize(program.moves) || program.moves[action].kind == Move::Kind::event) {
    if (!is_blank(actor)) throw actor_place.problem(message("input.no_actor"));
  } else {
    scope.actor = declaration.actor = read_fighter(scope.fighters, actor, actor_place);
  }
  if (action > std::ssize(program.moves)) return read_joining(scope, table, place);
  if (is_correction) {
    Document rest = table;
    take_at(rest, FightKey::actor);
    declaration.correction = read_correction(scope, rest, declaration.description, place);
    return declaration;
  }

  const std::vector<Field>& parameters = program.moves[action].parameters;
  KnownNames keys;
  keys.add(program.lexicon, parameters).add(FightKey::description).add(FightKey::actor).add(FightKey::action);
  const std::vector<const Document*> values = keys.values_in(table, place);
  const int description = static_cast<int>(parameters.size());
  declaration.move = action;
  declaration.arguments = read_field_values(scope, parameters, keys, values, place);
  declaration.description = read_text(*values[description], keys.place_of(description, place));
  return declaration;
}

std::vector<Document> move_tables(const Document& fight, const InputPlace& place) {
  if (value_at(fight, FightKey::move).items().size() > most_listed_moves)
    throw place.within({}, "move").problem(message("input.too_many_moves", most_listed_moves));
  return tables_at(fight, FightKey::move, place);
}

InputPlace place_of_move(std::size_t index, const InputPlace& fight) {
  return fight.within(message("input.move_number", index + 1), "move." + std::to_string(index));
}

}  // namespace sekundant
