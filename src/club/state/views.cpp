// The pages and tables of characters, lists and the audit.
#include "club/state/views.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/moment.h"
#include "base/typed/typed.h"
#include "club/state/fight_store.h"
#include "club/state/rolls.h"
#include "tools/fight_file/fields.h"
#include "tools/fight_file/fight.h"

namespace sekundant::club {
namespace {

page::Block table_or_none(const std::vector<Text>& head, std::vector<page::Row> rows) {
  if (rows.empty()) return page::paragraph(page::dim(message("club.none_yet")));
  page::Row cells;
  for (const Text& label : head) cells.emplace_back(capitalised(label));
  return page::table(std::move(cells), std::move(rows));
}

Text status_in_words(const Character& character) {
  return character.fight ? message("club.in_fight", *character.fight) : label_of(character.status);
}

Text outcome_in_words(const FightSummary& fight) {
  if (fight.stage != proof::Stage::over) return sekundant::label_of(fight.stage);
  return fight.winner ? message("club.won_by", *fight.winner) : message("club.outcome.drawn");
}

void add_section(Page& whole, Page part) {
  whole.add(page::heading(part.title));
  for (page::Block& block : part.blocks) {
    block.level = 2;
    whole.add(std::move(block));
  }
}

}  // namespace

Page character_page(Club& club, const Character& character) {
  const Rules rules = rules_of(club, character);
  Page page{character.name};
  page.add(page::paragraph(
      rules->lexicon.sentence(rules->title) + ". " + capitalised(status_in_words(character)) + ". " +
      message("club.score", character.fights, character.wins, character.draws(), character.losses)));
  std::vector<page::Row> rows;
  for (const Field& field : rules->sheet)
    rows.push_back({capitalised(rules->lexicon.label(field.id)),
                    stored_in_words(*rules, field, character.sheet[field.id])});
  if (const Document* tactic = character.sheet.find("tactic"))
    rows.push_back({capitalised(label_of(FightKey::tactic)), rules->lexicon.label(tactic->text())});
  page.add(page::table({}, std::move(rows)));
  return page.add(page::heading(message("club.history")))
      .add(changes_table(history(club, character.id, {.most = INT64_MAX})));
}

page::Block characters_table(Club& club, const std::vector<Character>& characters) {
  std::vector<page::Row> rows;
  for (const Character& character : characters) {
    const Rules rules = rules_of(club, character);
    std::vector<Text> values;
    for (const Field& field : rules->sheet) {
      if (const Document* value = character.sheet.find(field.id);
          value != nullptr && field.kind != Field::Kind::list)
        values.push_back(rules->lexicon.label(field.id) + " " + stored_in_words(*rules, field, *value));
    }
    rows.push_back({page::strong(character.name), character.rules, status_in_words(character), join(values)});
  }
  return table_or_none({label_of(FightKey::name), label_of(FightKey::rules), message("club.column.status"),
                        message("club.column.sheet")},
                       std::move(rows));
}

page::Block standings_table(const std::vector<Character>& characters) {
  std::vector<page::Row> rows;
  std::size_t place = 0;
  const Character* above = nullptr;
  for (const Character& one : characters) {
    if (above == nullptr || above->wins != one.wins || above->losses != one.losses) place = rows.size() + 1;
    rows.push_back(
        {place, page::strong(one.name), one.fights, one.wins, one.draws(), one.losses, label_of(one.status)});
    above = &one;
  }
  return table_or_none({message("club.column.place"), label_of(FightKey::name), message("club.column.fights"),
                        message("club.column.wins"), message("club.column.draws"),
                        message("club.column.losses"), message("club.column.status")},
                       std::move(rows));
}

page::Block fights_table(const std::vector<FightSummary>& fights) {
  std::vector<page::Row> rows;
  for (const FightSummary& fight : fights) {
    std::vector<Text> names;
    names.reserve(fight.fighters.size());
    for (const FightSummary::Fighter& fighter : fight.fighters) names.emplace_back(fighter.name);
    rows.push_back({fight.id, fight.date, fight.rules, join(names), outcome_in_words(fight)});
  }
  return table_or_none({message("club.column.number"), label_of(FightKey::date), label_of(FightKey::rules),
                        message("club.column.fighters"), message("club.column.outcome")},
                       std::move(rows));
}

page::Block rolls_table(const std::vector<proof::RollRecord>& rolls) {
  std::vector<page::Row> rows;
  for (const proof::RollRecord& roll : rolls) {
    const proof::RollOpening& opening = roll.opening();
    rows.push_back({opening.number, moment_in_words(roll.time()), opening.who, excerpt(opening.purpose),
                    excerpt(opening.expression),
                    page::strong(roll.outcome() ? Text(roll.outcome()->total) : "—")});
  }
  return table_or_none(
      {message("club.column.number"), message("club.column.when"), message("proof.who_rolls"),
       message("proof.what_for"), message("club.column.dice"), message("club.column.outcome")},
      std::move(rows));
}

page::Block changes_table(const std::vector<Change>& changes) {
  std::vector<page::Row> rows;
  for (const Change& change : changes) {
    const Text reason = change.reason.empty() ? "" : " " + message("club.because", change.reason);
    rows.push_back({page::dim(moment_in_words(change.time)), change.words + reason});
  }
  return table_or_none({message("club.column.when"), message("club.column.what")}, std::move(rows));
}

Page club_page(Club& club) {
  const Window all{.most = INT64_MAX};
  Page whole{message("club.whole_club")};
  club.database().snapshot([&] {
    const std::vector<FightSummary> fights = list_fights(club, {}, all);
    add_section(whole, {message("club.standings"), {standings_table(standings(club))}});
    add_section(whole, {message("club.fights"), {fights_table(fights)}});
    for (const Character& one : characters(club)) add_section(whole, character_page(club, one));
    for (const FightSummary& fight : fights)
      add_section(whole, fight_page(StoredFight(club, fight.id).record()));
    for (const proof::RollRecord& roll : list_rolls(club, all)) add_section(whole, roll_page(roll));
    add_section(whole, {message("club.audit"), {changes_table(audit(club, all))}});
  });
  return whole;
}

}  // namespace sekundant::club
