#include "club/state/characters.h"

#include <algorithm>
#include <utility>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "club/state/availability.h"
#include "club/state/bestiary.h"
#include "club/state/challenges.h"
#include "club/state/profile.h"
#include "club/storage/database.h"
#include "engine/program/gender.h"
#include "engine/referee/referee.h"
#include "tools/fight_file/fields.h"
#include "tools/fight_file/fight.h"
#include "tools/proof/scheme.h"

namespace sekundant::club {
namespace {

constexpr std::array<std::string_view, 3> life_ids{"standing", "dead", "retired"};

std::vector<Character> characters_where(Club& club, const std::string& clause, const SqlRow& values = {}) {
  Database& database = club.database();
  std::vector<Character> found;
  for (const SqlRow& row : database.query("SELECT id, name, kind, rules, digest, status, sheet, fight, "
                                          "fights, wins, losses FROM characters " +
                                              clause,
                                          values)) {
    found.push_back({row[0].whole(), row[1].text(), row[2].text(), row[3].text(), row[4].text(),
                     database.stored_enum<Life>(row[5], life_ids), database.stored(row[6]),
                     row[7].maybe_whole(), row[8].whole(), row[9].whole(), row[10].whole()});
  }
  return found;
}

Document stored_form(const Program& program, const Sheet& sheet) {
  Document table = document_of(program, sheet);
  table.take("name");
  table.take("side");
  return table;
}

// His sheet as a fight file would have it, with only what these rules know.
Document table_for(const Program& program, const Character& character) {
  Document table = Document::table({{"name", character.name}});
  for (const Field& field : program.sheet) {
    if (const Document* value = character.sheet.find(field.id)) table.set(field.id, *value);
  }
  if (const std::string& tactic = character.sheet["tactic"].text();
      std::ranges::count(program.tactics, tactic) > 0)
    table.set("tactic", tactic);
  if (const auto gender = stored_gender_of(program, character)) table.set("gender", id_of(*gender));
  return table;
}

// A fight file names characters and monsters alike, so no name may stand for both.
void expect_free_name(Club& club, const Program& program, const std::string& name, const std::string& path) {
  if (const auto taken = find_character(club, name, kind_of(program)))
    throw proof::refusal(message("club.name_taken", taken->name), path);
  if (!find_monster(club, program, name).is_null())
    throw proof::refusal(message("bestiary.is_a_monster", name), path);
}

void store_key(Club& club, Character& character, const std::string& key, const Document& value) {
  if (character.sheet[key] == value) return;
  character.sheet.set(key, value);
  if (value.is_null()) character.sheet.take(key);
  club.database().run("UPDATE characters SET sheet = ? WHERE id = ?", {character.sheet.json(), character.id});
}

Text change_in_words(const Text& label, const Text& before, const Text& after) {
  return label + " " + before + " → " + after;
}

// Copying the rules is worth avoiding, as a fight may have hundreds of sheets.
Sheet read_character(const Program& program, const Document& table) {
  return std::ranges::any_of(program.sheet, &Field::for_one_fight)
             ? read_sheet(for_characters(program), table)
             : read_sheet(program, table);
}

std::optional<Text> why_unable_to_fight(Club& club, const Rules& rules, const Sheet& sheet) {
  Record settings;
  for (const Field& setting : rulings(club, *rules).ruled_settings(*rules))
    settings.push_back(setting.preset);
  return objection_to_sheet(rules, club.today(), std::move(settings), sheet);
}

Character add_character(Club& club, const Program& program, const std::string& digest, const Sheet& sheet) {
  const std::int64_t id = club.database().run(
      "INSERT INTO characters (name, folded_name, kind, rules, digest, status, sheet) "
      "VALUES (?, ?, ?, ?, ?, 'standing', ?)",
      {sheet.name, fold(sheet.name), kind_of(program), program.name, digest,
       stored_form(program, sheet).json()});
  Character added = character(club, id);
  note_change(club, {.kind = "enrol",
                     .words = message("club.enrolled", sheet.name, title_of(program)),
                     .character = id,
                     .details = Document::table({{"after", added.sheet}})});
  return added;
}

// One who was let in by a fight's own terms can still have the rest of his sheet edited.
bool was_already_unable(Club& club, const Rules& rules, const Character& before, const Text& cause) try {
  return why_unable_to_fight(club, rules, sheet_of(*rules, before)) == cause;
} catch (const Problem&) {
  return false;
}

}  // namespace

std::string_view id_of(Life life) { return life_ids[static_cast<std::size_t>(life)]; }

Text label_of(Life life) {
  if (life == Life::standing) return message("club.life.standing");
  return life == Life::dead ? message("club.life.dead") : message("club.life.retired");
}

std::vector<Character> characters(Club& club, std::int64_t most) {
  return characters_where(club, "ORDER BY id LIMIT ?", {most});
}

std::vector<Character> standings(Club& club, std::int64_t most) {
  return characters_where(club, "WHERE fights > 0 ORDER BY wins DESC, losses, id LIMIT ?", {most});
}

Character character(Club& club, std::int64_t id) {
  std::vector<Character> found = characters_where(club, "WHERE id = ?", {id});
  if (found.empty()) throw Problem(message("club.unknown_character", id), Problem::Kind::not_found);
  return std::move(found.front());
}

std::optional<Character> find_character(Club& club, std::string_view name, std::string_view kind) {
  return first_of(characters_where(club, "WHERE folded_name = ? AND kind = ?", {fold(name), kind}));
}

Character character_named(Club& club, std::string_view name, const std::optional<std::string>& kind) {
  std::vector<Character> found =
      characters_where(club, "WHERE folded_name = ? AND kind = coalesce(?, kind)", {fold(name), kind});
  if (found.size() == 1) return std::move(found.front());
  if (!found.empty()) {
    std::vector<Text> rules;
    rules.reserve(found.size());
    for (const Character& one : found) rules.emplace_back(one.rules);
    throw Problem(message("club.name_shared", found[0].name, one_of(rules)), Problem::Kind::bad_input,
                  "rules");
  }
  const std::vector<std::string> names =
      club.database().texts("SELECT name FROM characters WHERE kind = coalesce(?, kind)", {kind});
  throw Problem(message("club.unknown_character", excerpt(name)) + suggestion(name, names),
                Problem::Kind::not_found, "name");
}

Rules rules_of(Club& club, const Character& character) {
  if (Rules own = own_rules_named(club, character.rules); own && kind_of(*own) == character.kind) return own;
  return pinned(club, character.digest);
}

Program for_character_forms(Program program) {
  std::erase_if(program.sheet, [](const Field& field) { return field.for_one_fight; });
  return program;
}

Sheet sheet_of(const Program& program, const Character& character) {
  try {
    return read_character(program, table_for(program, character));
  } catch (const Problem& problem) {
    throw proof::refusal(message("club.sheet_unfit", problem.text));
  }
}

std::optional<Gender> stored_gender_of(const Program& program, const Character& character) {
  const Document* stored = program.gender.has_key ? character.sheet.find("gender") : nullptr;
  return stored != nullptr ? gender_from(stored->text()) : std::nullopt;
}

Text stored_in_words(const Program& program, const Field& field, const Document& stored) {
  try {
    const Value value = read_value({program}, field, stored, {});
    const Text words = value_in_words({program}, field, value.given ? value : field.preset);
    return words.empty() ? "—" : words;
  } catch (const Problem&) {
    return stored.is_null() ? "—" : excerpt(stored.json());
  }
}

bool is_running_total(const Program& program, int field) {
  const Field::Kind kind = program.sheet[field].kind;
  return (kind == Field::Kind::number || kind == Field::Kind::list) &&
         std::ranges::count(program.club.kept, field) > 0;
}

std::optional<Text> store_value(Club& club, const Program& program, Character& character, int field,
                                const Value& value) {
  const Field& declared = program.sheet[field];
  const Document fresh = document_of({program}, declared, value);
  const Text before = stored_in_words(program, declared, character.sheet[declared.id]);
  const Text after = stored_in_words(program, declared, fresh);
  store_key(club, character, declared.id, fresh);
  if (before == after) return std::nullopt;
  return change_in_words(program.lexicon.label(declared.id), before, after);
}

void expect_able_to_fight(Club& club, const Rules& rules, const Sheet& sheet, const std::string& path) {
  if (const auto cause = why_unable_to_fight(club, rules, sheet))
    throw Problem(message("club.could_not_fight", sheet.name, *cause), Problem::Kind::bad_input, path);
}

std::vector<Character> enrol(Club& club, const Program& program, const std::vector<Sheet>& sheets) {
  std::vector<Character> enrolled;
  club.transaction([&] {
    const std::string digest = pin(club, program);
    const Rules rules = pinned(club, digest);
    for (const Sheet& sheet : sheets) {
      const std::string path = "fighter." + std::to_string(enrolled.size());
      expect_free_name(club, program, sheet.name, path + ".name");
      expect_able_to_fight(club, rules, sheet, path);
      enrolled.push_back(add_character(club, program, digest, sheet));
    }
  });
  return enrolled;
}

Character enrol_newcomer(Club& club, const Program& program, Sheet sheet) {
  for (std::size_t field = 0; field < program.sheet.size(); ++field) {
    if (program.sheet[field].for_one_fight) sheet.values[field] = {};
  }
  return add_character(club, program, pin(club, program), sheet);
}

Character edit(Club& club, std::int64_t id, const Document& changes, const std::string& reason) {
  Character edited;
  club.transaction([&] {
    const Character before = edited = character(club, id);
    const Rules rules = rules_of(club, before);
    KnownNames keys;
    keys.add(rules->lexicon, rules->sheet).add(FightKey::name).add(FightKey::tactic);
    if (rules->gender.has_key) keys.add(FightKey::gender);
    keys.values_in(changes, {});
    Document table = table_for(*rules, before);
    for (const auto& [key, value] : changes.members()) table.set(keys.id(*keys.find(key)), value);
    const Sheet sheet = read_character(*rules, table);
    if (const auto cause = why_unable_to_fight(club, rules, sheet);
        cause && !was_already_unable(club, rules, before, *cause))
      throw Problem(message("club.could_not_fight", sheet.name, *cause));

    std::vector<Text> words;
    for (int field = 0; field < std::ssize(rules->sheet); ++field) {
      const auto change = store_value(club, *rules, edited, field, sheet.values[field]);
      if (!change) continue;
      // The fight's end would write over it.
      if (is_running_total(*rules, field)) expect_idle(before);
      words.push_back(*change);
    }
    if (const Document tactic = stored_form(*rules, sheet)["tactic"]; tactic != before.sheet["tactic"]) {
      const auto label = [&](const Document& named) {
        return rules->lexicon.label(named.is_null() ? rules->tactics[0] : named.text());
      };
      words.push_back(
          change_in_words(label_of(FightKey::tactic), label(before.sheet["tactic"]), label(tactic)));
      store_key(club, edited, "tactic", tactic);
    }
    if (const auto old = stored_gender_of(*rules, before); sheet.gender != old) {
      const auto label = [](std::optional<Gender> gender) { return gender ? label_of(*gender) : "—"; };
      words.push_back(change_in_words(label_of(FightKey::gender), label(old), label(sheet.gender)));
      store_key(club, edited, "gender", stored_form(*rules, sheet)["gender"]);
    }
    if (sheet.name != before.name) {
      expect_idle(before);
      if (fold(sheet.name) != fold(before.name)) expect_free_name(club, *rules, sheet.name, "name");
      club.database().run("UPDATE characters SET name = ?, folded_name = ? WHERE id = ?",
                          {sheet.name, fold(sheet.name), id});
      edited.name = sheet.name;
      words.push_back(change_in_words(label_of(FightKey::name), before.name, sheet.name));
    }
    if (!words.empty())
      note_change(club, {.kind = "edit",
                         .words = message("club.edited", before.name, join(words, "; ")),
                         .character = id,
                         .reason = reason,
                         .details = before_and_after(before.sheet, edited.sheet)});
  });
  return edited;
}

Character treat(Club& club, std::int64_t id, const std::string& reason) {
  Character treated;
  club.transaction([&] {
    const Character before = treated = character(club, id);
    expect_idle(before);
    if (before.status == Life::dead) throw proof::refusal(message("club.is_dead", before.name));
    const Rules rules = rules_of(club, before);
    std::vector<Text> words;
    for (const int field : rules->club.treated) {
      if (const auto change = store_value(club, *rules, treated, field, {})) words.push_back(*change);
    }
    if (words.empty()) throw proof::refusal(message("club.nothing_to_treat", before.name));
    note_change(club, {.kind = "treat",
                       .words = message("club.treated", before.name, join(words, "; ")),
                       .character = id,
                       .reason = reason,
                       .details = before_and_after(before.sheet, treated.sheet)});
  });
  return treated;
}

void replace_sheet(Club& club, const Character& character, const Document& sheet, const Text& words) {
  expect_no_values_to_come(club, character);
  club.database().run("UPDATE characters SET sheet = ? WHERE id = ?", {sheet.json(), character.id});
  note_change(club, {.kind = "edit",
                     .words = words,
                     .character = character.id,
                     .details = before_and_after(character.sheet, sheet)});
}

bool is_hurt(const Program& program, const Sheet& sheet) {
  return std::ranges::any_of(program.club.treated, [&](int field) {
    return sheet.values[field].given && sheet.values[field].number != program.sheet[field].preset.number;
  });
}

Character change_life(Club& club, std::int64_t id, Life life, const std::string& reason) {
  Character changed;
  club.transaction([&] {
    changed = character(club, id);
    const Life before = std::exchange(changed.status, life);
    expect_idle(changed);
    if (before == life) throw proof::refusal(message("club.same_life", changed.name, label_of(life)));
    if (before == Life::dead && life == Life::retired)
      throw proof::refusal(message("club.is_dead", changed.name));
    if (before == Life::dead && trim(reason).empty())
      throw Problem(message("proof.needs_reason"), Problem::Kind::bad_input, "reason");
    club.database().run("UPDATE characters SET status = ? WHERE id = ?", {id_of(life), id});
    note_change(club, {.kind = "status",
                       .words = message("club.life_changed", changed.name, label_of(before), label_of(life)),
                       .character = id,
                       .reason = reason,
                       .details = before_and_after(id_of(before), id_of(life))});
    close_impossible_challenges(club, id);
  });
  return changed;
}

}  // namespace sekundant::club
