// The form in which lineups and moves are stored: a fight file's shape, with exact ids and one spelling for
// each value.
//
//   typed:  { кто = "петр", действие = "Атака", distance = "1,50" }
//   stored: {"actor": "Пётр", "action": "attack", "distance": 1.5}
//
// Signed proofs hold this form. So the writers here may never write a value another way, and the readers and
// checks may never refuse what they once took. Nothing here asks the catalogue or the readers of typed input,
// which stay free to change.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/document/document.h"
#include "base/typed/place.h"
#include "engine/program/lineup.h"
#include "engine/program/program.h"
#include "engine/referee/referee.h"

namespace sekundant {

// A monster's table says who moves him. No field of a sheet can have a space in its id.
inline constexpr std::string_view mover_key = "moved by";
inline constexpr std::array<std::string_view, 3> mover_ids{"player", "keeper", "tactic"};

// What values may refer to. Only a move's parameters need the fighters and the actor.
struct FieldScope {
  const Program& program;
  std::span<const Sheet> fighters;
  std::optional<int> actor;
  const Machine* machine = nullptr;  // The fight as it stands. With none, fighters have what they came with.
};

inline FieldScope scope_of(const Referee& referee, std::optional<int> actor = {}) {
  return {referee.program(), referee.lineup().fighters, actor, &referee.machine()};
}

// The game master's move that brings fighters in. No move of a rule file can have a space in its id.
inline constexpr std::string_view joining_action = "add fighters";

// What is not given is left out. A lineup's has no `rules`.
Document document_of(const FieldScope& scope, const Field& field, const Value& value);
Document document_of(const FieldScope& scope, const std::vector<Field>& fields, const Record& record);
Document document_of(const Program& program, const Lineup& lineup);
Document document_of(const Program& program, const Sheet& sheet);
Document document_of(FieldScope scope, const Declaration& declaration);
// [{"sides": 6, "value": 4}, …]
Document document_of(const std::vector<Die>& dice);
// The new values of a fighter's sheet, by id. A list that was emptied is an empty list.
Document kept_values(const Referee& referee, int fighter);

// The inverses, which also take numbers, true and false as texts. Each throws a Problem that names the key of
// a value that the rules do not allow. They do not look for extra keys, or for "1.50" in place of 1.5: to
// refuse those, write the result again and compare, as a replay does.
Lineup stored_lineup(const Program& program, const Document& lineup);
Declaration stored_declaration(FieldScope scope, const Document& move);
int stored_fighter(std::span<const Sheet> fighters, const Document& table, std::string_view key);
const std::string& stored_name(const Document& table, std::string_view key);
// Empty if the table has no such key.
const std::string& stored_text(const Document& table, std::string_view key);

// What follows holds for typed input too.

bool is_allowed_number(const Field& field, Number number);
// The actor's items by name. One that has none goes by its place in the list, from 1. In a list that changes,
// a second of one name is "Potion (2)", and a vacant place has an empty name.
std::vector<std::string> item_names(const FieldScope& scope, const Field& field);
// Whether so many fighters may be chosen for that parameter, in ascending order and each once.
bool is_allowed_set(const Field& field, const std::vector<int>& fighters);
// Throws a Problem if two have one name.
void check_names(std::span<const Sheet> present, std::span<const Sheet> added, const InputPlace& place);
void check_fighter_count(const Program& program, std::ptrdiff_t count, const InputPlace& place);
// Throws a Problem unless these fighters can fight under these rules: their number, names and sides.
void check_fighters(const Program& program, const std::vector<Sheet>& fighters, const InputPlace& place = {});

}  // namespace sekundant
