// A fight file's Document to a Lineup and Declarations, checked against the rule set's fields. It forgives
// how people type, so what we stored ourselves is read by stored.h instead.
// Problem::field is a path such as "date", "settings.distance", "fighter.0.rank" or "move.2.target", which
// counts from 0.
#pragma once

#include <string>
#include <vector>

#include "base/document/document.h"
#include "base/typed/place.h"
#include "engine/program/lineup.h"
#include "engine/program/program.h"
#include "tools/fight_file/keys.h"
#include "tools/fight_file/stored.h"

namespace sekundant {

// A fight of the longest length has 10,000 moves, and each may have its answer.
inline constexpr std::size_t most_listed_moves = 25'000;

// What the file gives as `rules`.
std::string read_rules_name(const Document& fight, const InputPlace& place = {});

// Refuses any key but `rules`, `date`, `settings`, `fighter` and `move`: use take_at() to remove others
// first. One fighter whose only move is a check or an upgrade makes a solo lineup.
Lineup read_lineup(const Program& program, const Document& fight, Date today, const InputPlace& place = {});
// The tables of its moves. Each can be read only when its time comes: see play.h.
std::vector<Document> move_tables(const Document& fight, const InputPlace& place = {});
InputPlace place_of_move(std::size_t index, const InputPlace& fight);

// These read one part of a fight file. A Problem with a sheet names its fighter.
Record read_settings(const Program& program, const Document& table, const InputPlace& place = {});
Sheet read_sheet(const Program& program, const Document& table, const InputPlace& place = {});
Declaration read_declaration(FieldScope scope, const Document& table, const InputPlace& place = {});
// Whether a move's table is the game master's bringing in of fighters.
bool is_joining(const Program& program, const Document& table);
// The sheets under `fighter`, for those who come after `present`. A side is spelled as it first was, and a
// monster who has a namesake among those present takes the next number.
std::vector<Sheet> read_fighters(const Program& program, std::span<const Sheet> present,
                                 const Document& table, const InputPlace& place = {});

// The tables of a fight file under `fighter` or `move`.
std::vector<Document> tables_at(const Document& fight, FightKey key, const InputPlace& place = {});
// The fighters' tables. If there are more than any fight can hold, they are refused unread.
std::vector<Document> fighter_tables(const Program& program, const Document& fight, const InputPlace& place);
// The keys of a fighter's table: Program::sheet, then `name`, `side`, `tactic` and, as a rule, `gender`.
KnownNames sheet_keys(const Program& program);

}  // namespace sekundant
