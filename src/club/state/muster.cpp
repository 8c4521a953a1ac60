#include "club/state/muster.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/typed/typed.h"
#include "club/state/availability.h"
#include "club/state/bestiary.h"
#include "club/state/carry_over.h"
#include "club/state/profile.h"
#include "club/storage/database.h"
#include "tools/fight_file/fields.h"
#include "tools/fight_file/fight.h"
#include "tools/fight_file/monsters.h"

namespace sekundant::club {
namespace {

void expect_available(Club& club, const Character& character, const Program& program,
                      const std::string& path) {
  if (const Text why = why_unavailable(club, character, program); !why.empty())
    throw proof::refusal(why, path);
}

// A known character's table: his club sheet, with what the terms give for this fight, such as his side.
Document with_club_sheet(const Program& program, const Character& character, const Document& typed,
                         const InputPlace& place, std::vector<Text>& warnings) {
  Document table = document_of(program, sheet_of(program, character));
  const KnownNames keys = sheet_keys(program);
  const std::vector<const Document*> values = keys.values_in(typed, place);
  std::vector<Text> overruled;
  for (int i = 0; i < std::ssize(values); ++i) {
    if (is_blank(*values[i]) || keys.id(i) == "name") continue;
    if (i >= std::ssize(program.sheet) || program.sheet[i].for_one_fight) {
      table.set(keys.id(i), *values[i]);
      continue;
    }
    const Field& field = program.sheet[i];
    const Document own =
        table[field.id].is_null() ? document_of({program}, field, field.preset) : table[field.id];
    if (document_of({program}, field, read_value({program}, field, *values[i], keys.place_of(i, place))) !=
        own)
      overruled.push_back(keys.labels()[i]);
  }
  if (!overruled.empty())
    warnings.push_back(message("club.sheet_overruled", character.name, join(overruled)));
  return table;
}

// A field that every fight must give is as good under `this_fight` as beside it.
void add_fight_fields(const Program& program, const Document& overrides, Document& table) {
  const KnownNames keys = sheet_keys(program);
  for (const auto& [key, value] : overrides.members()) {
    const auto field = keys.find(key);
    if (!field || *field >= std::ssize(program.sheet) || !program.sheet[*field].for_one_fight) continue;
    const auto is_same = [&](const Document::Member& member) { return keys.find(member.key) == field; };
    if (std::ranges::none_of(table.members(), is_same)) table.set(key, value);
  }
}

// Returns what was changed, for the audit.
std::vector<Text> apply_for_this_fight(const Program& program, const Document& typed, Sheet& sheet,
                                       const InputPlace& place) {
  KnownNames keys;
  const std::vector<const Document*> values =
      keys.add(program.lexicon, program.sheet).values_in(typed, place);
  std::vector<Text> words;
  for (int i = 0; i < std::ssize(values); ++i) {
    if (is_blank(*values[i])) continue;
    if (is_running_total(program, i)) throw keys.place_of(i, place).problem(message("club.kept_field"));
    sheet.values[i] = read_value({program}, program.sheet[i], *values[i], keys.place_of(i, place));
    words.push_back(keys.labels()[i] + " " + value_in_words({program}, program.sheet[i], sheet.values[i]));
  }
  return words;
}

// The template with what the terms give for this fight, which may be any of its values.
Document with_template(const Program& program, Document monster, const Document& typed) {
  const KnownNames keys = sheet_keys(program);
  for (const auto& [key, value] : typed.members()) {
    const auto known = keys.find(key);
    if (!is_blank(value) && (!known || keys.id(*known) != "name"))
      monster.set(known ? keys.id(*known) : key, value);
  }
  return monster;
}

// A name by itself is more likely a slip than a newcomer whose whole sheet was forgotten.
bool lacks_a_sheet(const Program& program, const Document& table) {
  const KnownNames keys = sheet_keys(program);
  return std::ranges::any_of(program.sheet, &Field::required) &&
         std::ranges::all_of(table.members(), [&](const Document::Member& member) {
           return keys.find(member.key) >= std::ssize(program.sheet);
         });
}

// For each fighter, what is under his `this_fight`. One table may stand for several.
using Overrides = std::vector<std::pair<Document, InputPlace>>;

// The same table, whose fighters have the club's values in place of the keeper's bare names.
Document with_club_sheets(Club& club, const Program& program, Document holder, const InputPlace& where,
                          Muster& muster, Overrides& overrides) {
  std::vector<Document> tables = fighter_tables(program, holder, where);
  for (std::size_t index = 0; Document & table : tables) {
    const std::string path = "fighter." + std::to_string(index++);
    const std::string name = value_at(table, FightKey::name).text();
    const InputPlace place = where.within(message("input.fighter_named", excerpt(name)), path);
    const Document own = table.take("this_fight");
    add_fight_fields(program, own, table);
    Document sheet = table;
    const Copies copies = take_copies(program, sheet, place);
    const bool may_be_character = copies.mover == Mover::player && copies.count == 1;
    const auto known = may_be_character ? find_character(club, name, kind_of(program)) : std::nullopt;
    if (known) {
      expect_available(club, *known, program, path + ".name");
      table = with_club_sheet(program, *known, sheet, place, muster.warnings);
    } else if (Document monster = find_monster(club, program, name); !monster.is_null()) {
      table = with_template(program, std::move(monster), table);
      if (value_at(table, FightKey::moved_by).is_null()) table.set(mover_key, "keeper");
    } else if (!name.empty() && lacks_a_sheet(program, sheet)) {
      throw where.within({}, path + ".name").problem(message("club.unknown_fighter", excerpt(name)));
    }
    muster.characters.insert(muster.characters.end(), copies.count,
                             known ? std::optional(known->id) : std::nullopt);
    overrides.insert(overrides.end(), copies.count, {own, place.within({}, "this_fight")});
    if (std::ssize(overrides) > most_fighters) check_fighter_count(program, std::ssize(overrides), where);
  }
  std::erase_if(holder.members(), [](const auto& member) { return is_key(member.key, FightKey::fighter); });
  return std::move(holder.set("fighter", Document::list(tables)));
}

void apply_overrides(const Program& program, const Overrides& overrides, Muster& muster) {
  muster.own_sheets = muster.lineup.fighters;
  for (std::size_t i = 0; i < overrides.size(); ++i) {
    Sheet& sheet = muster.lineup.fighters[i];
    const std::vector<Text> words =
        apply_for_this_fight(program, overrides[i].first, sheet, overrides[i].second);
    if (!words.empty())
      muster.overrides_in_words += " " + message("club.for_this_fight", sheet.name, join(words));
  }
}

}  // namespace

Muster muster_fight(Club& club, const Terms& terms) {
  const Program& program = *terms.rules;
  if (!tables_at(terms.fight, FightKey::move, terms.place).empty())
    throw terms.place.within({}, "move").problem(message("club.moves_in_terms"));
  Muster muster;
  Overrides overrides;
  const Document fight = with_club_sheets(club, program, terms.fight, terms.place, muster, overrides);
  muster.lineup =
      read_lineup(program, rulings(club, program).applied_to(program, fight), club.today(), terms.place);
  if (muster.lineup.date > club.today())
    throw proof::refusal(message("club.future_date", muster.lineup.date, club.today()), "date");
  apply_overrides(program, overrides, muster);
  expect_fit(club, terms.rules, muster.lineup, muster.characters);
  return muster;
}

Muster muster_latecomers(Club& club, const Fight& fight, const Document& move, Declaration& joining) {
  const proof::FightRecord& record = fight.record;
  const Program& program = record.program();
  Muster muster;
  Overrides overrides;
  joining = read_declaration(scope_of(record.referee()),
                             with_club_sheets(club, program, move, {}, muster, overrides));
  muster.lineup = {record.lineup().date, {}, joining.joining};
  apply_overrides(program, overrides, muster);
  joining.joining = muster.lineup.fighters;
  record.screen({joining});

  // They are judged as if they had been there from the start, against the characters who were.
  const int first = record.referee().first_fighters();
  Lineup all = record.lineup();
  all.fighters.resize(first);
  all.fighters.insert(all.fighters.end(), joining.joining.begin(), joining.joining.end());
  Cast cast(fight.characters.begin(), fight.characters.begin() + first);
  cast.insert(cast.end(), muster.characters.begin(), muster.characters.end());
  expect_fit(club, rules_of(club, record.opening()), all, cast, first);
  return muster;
}

void seat_characters(Club& club, const proof::Opening& opening, Muster& muster, int first_place) {
  const Rules rules = rules_of(club, opening);
  const std::int64_t id = opening.number;
  for (std::size_t index = 0; index < muster.characters.size(); ++index) {
    const Sheet& sheet = muster.lineup.fighters[index];
    if (sheet.is_monster()) continue;
    auto& character = muster.characters[index];
    if (!character) character = enrol_newcomer(club, *rules, muster.own_sheets[index]).id;
    club.database().run("INSERT INTO participants VALUES (?, ?, ?, ?, ?)",
                        {id, first_place + index, character, sheet.side, muster.lineup.date.days});
    club.database().run(
        "UPDATE characters SET fight = min(ifnull(fight, ?1), ?1), digest = iif(rules = ?2, ?3, digest) "
        "WHERE id = ?4",
        {id, rules->name, opening.rules, character});
  }
}

}  // namespace sekundant::club
