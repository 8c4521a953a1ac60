#include "club/state/views.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/moment.h"
#include "base/typed/typed.h"
#include "club/state/availability.h"
#include "club/state/fight_store.h"
#include "club/state/rolls.h"
#include "club/state/surroundings.h"
#include "club/storage/database.h"
#include "engine/program/gender.h"
#include "tools/fight_file/fields.h"
#include "tools/fight_file/fight.h"

namespace sekundant::club {
namespace {

Text sheet_in_words(const Program& program, const Document& sheet) {
  std::vector<Text> values;
  for (const Field& field : program.sheet) {
    if (const Document* value = sheet.find(field.id); value != nullptr && field.kind != Field::Kind::list)
      values.push_back(program.lexicon.label(field.id) + " " + stored_in_words(program, field, *value));
  }
  return join(values);
}

// A line for each item: its name, and the values that are not the usual ones. None if it no longer fits the
// rules.
std::vector<page::Line> item_lines(const Program& program, const Field& list, const Document& stored) try {
  const auto naming = naming_part(list);
  std::vector<page::Line> lines;
  for (const Record& item : read_value({program}, list, stored, {}).items) {
    std::vector<Text> values;
    for (std::size_t part = 0; part < item.size(); ++part) {
      const Field& field = list.parts[part];
      const Text value = value_in_words({program}, field, item[part]);
      if (part != naming && !value.empty() && value != value_in_words({program}, field, field.preset))
        values.push_back(program.lexicon.label(field.id) + ": " + value);
    }
    const bool is_named = naming && !item[*naming].text.empty();
    page::Line& line =
        lines.emplace_back(page::strong(is_named ? item[*naming].text : std::to_string(lines.size() + 1)));
    if (!values.empty()) line += " — " + join(values, "; ");
  }
  return lines;
} catch (const Problem&) {
  return {};
}

void add_section(Page& whole, Page part) {
  whole.add(page::heading(part.title));
  for (page::Block& block : part.blocks) {
    block.level = 2;
    whole.add(std::move(block));
  }
}

}  // namespace

std::vector<page::Block> sheet_blocks(const Program& program, const Character& character) {
  std::vector<page::Block> blocks;
  std::vector<page::Row> rows;
  rows.reserve(program.sheet.size() + 1);
  for (const Field& field : program.sheet) {
    if (field.for_one_fight && character.sheet[field.id].is_null()) continue;
    // A cell of a table is too narrow for a list on a phone.
    if (field.kind == Field::Kind::list && !holds_one_item(field)) {
      if (auto lines = item_lines(program, field, character.sheet[field.id]); !lines.empty()) {
        blocks.push_back(page::heading(capitalised(program.lexicon.label(field.id)), 2));
        blocks.push_back(page::list(std::move(lines)));
        continue;
      }
    }
    rows.push_back({capitalised(program.lexicon.label(field.id)),
                    stored_in_words(program, field, character.sheet[field.id])});
  }
  if (const auto gender = stored_gender_of(program, character))
    rows.push_back({capitalised(label_of(FightKey::gender)), label_of(*gender)});
  if (const Document* tactic = character.sheet.find("tactic"))
    rows.push_back({capitalised(label_of(FightKey::tactic)), program.lexicon.label(tactic->text())});
  if (!rows.empty()) blocks.insert(blocks.begin(), page::table({}, std::move(rows)));
  return blocks;
}

Page character_page(Club& club, const Character& character) {
  const Rules rules = rules_of(club, character);
  Page page{character.name};
  page.add(page::paragraph(
      title_of(*rules) + ". " + capitalised(status_in_words(club, character)) + ". " +
      message("club.score", character.fights, character.wins, character.draws(), character.losses)));
  for (page::Block& block : sheet_blocks(*rules, character)) page.add(std::move(block));
  return page.add(page::heading(message("club.history")))
      .add(changes_table(history(club, character.id, {.most = INT64_MAX}), club.time_zone()));
}

page::Block characters_table(Club& club, const std::vector<Character>& characters) {
  std::vector<page::Row> rows;
  rows.reserve(characters.size());
  for (const Character& character : characters) {
    rows.push_back({page::strong(character.name), character.rules, status_in_words(club, character),
                    sheet_in_words(*rules_of(club, character), character.sheet)});
  }
  return table_or_none({label_of(FightKey::name), label_of(FightKey::rules), message("club.column.status"),
                        message("club.column.sheet")},
                       std::move(rows));
}

std::vector<std::size_t> places_of(const std::vector<Character>& characters) {
  std::vector<std::size_t> places;
  for (const Character* above = nullptr; const Character& one : characters) {
    const bool is_level = above != nullptr && above->wins == one.wins && above->losses == one.losses;
    places.push_back(is_level ? places.back() : places.size() + 1);
    above = &one;
  }
  return places;
}

page::Block standings_table(const std::vector<Character>& characters) {
  const std::vector<std::size_t> places = places_of(characters);
  std::vector<page::Row> rows;
  rows.reserve(characters.size());
  for (const Character& one : characters) {
    rows.push_back({places[rows.size()], page::strong(one.name), one.fights, one.wins, one.draws(),
                    one.losses, label_of(one.status)});
  }
  return table_or_none({message("club.column.place"), label_of(FightKey::name), message("club.column.fights"),
                        message("club.column.wins"), message("club.column.draws"),
                        message("club.column.losses"), message("club.column.status")},
                       std::move(rows));
}

Text outcome_in_words(Club& club, const FightSummary& fight) {
  if (fight.stage == proof::Stage::over && fight.winner) return message("club.won_by", *fight.winner);
  const bool is_drawn = fight.stage == proof::Stage::over && pinned(club, fight.digest)->has_winner;
  return is_drawn ? message("club.outcome.drawn") : sekundant::label_of(fight.stage);
}

page::Block fights_table(Club& club, const std::vector<FightSummary>& fights) {
  std::vector<page::Row> rows;
  for (const FightSummary& fight : fights) {
    std::vector<Text> names;
    names.reserve(fight.fighters.size());
    for (const FightSummary::Fighter& fighter : fight.fighters) names.emplace_back(fighter.name);
    rows.push_back({fight.id, fight.date, fight.rules, join(names), outcome_in_words(club, fight)});
  }
  return table_or_none({message("club.column.number"), label_of(FightKey::date), label_of(FightKey::rules),
                        message("club.column.fighters"), message("club.column.outcome")},
                       std::move(rows));
}

page::Block rolls_table(const std::vector<proof::RollRecord>& rolls, const TimeZone& zone) {
  std::vector<page::Row> rows;
  for (const proof::RollRecord& roll : rolls) {
    const proof::RollOpening& opening = roll.opening();
    rows.push_back({opening.number, moment_in_words(roll.time(), zone), opening.who, excerpt(opening.purpose),
                    what_was_rolled(roll), page::strong(result_in_words(roll))});
  }
  return table_or_none(
      {message("club.column.number"), message("club.column.when"), message("proof.who_rolls"),
       message("proof.what_for"), message("club.column.dice"), message("club.column.outcome")},
      std::move(rows));
}

page::Block changes_table(const std::vector<Change>& changes, const TimeZone& zone) {
  std::vector<page::Row> rows;
  for (const Change& change : changes) {
    const Text reason = change.reason.empty() ? "" : " " + message("club.because", change.reason);
    const Text author = change.author.empty() ? "" : " — " + change.author;
    rows.push_back({page::dim(moment_in_words(change.time, zone)), change.words + reason + author});
  }
  return table_or_none({message("club.column.when"), message("club.column.what")}, std::move(rows));
}

page::Block feed_table(Club& club, const std::vector<FeedEvent>& events) {
  std::vector<page::Row> rows;
  rows.reserve(events.size());
  for (const FeedEvent& event : events)
    rows.push_back({std::to_string(event.id), page::dim(moment_in_words(event.time, club.time_zone())),
                    in_words(club, event)});
  return table_or_none(
      {message("club.column.number"), message("club.column.when"), message("club.column.what")},
      std::move(rows));
}

page::Block table_or_none(const std::vector<Text>& head, std::vector<page::Row> rows) {
  if (rows.empty()) return page::paragraph(page::dim(message("club.none_yet")));
  page::Row cells;
  for (const Text& label : head) cells.emplace_back(capitalised(label));
  return page::table(std::move(cells), std::move(rows));
}

page::Block applications_table(Club& club, const std::vector<Application>& applications) {
  std::vector<page::Row> rows;
  for (const Application& one : applications) {
    const Text sheet =
        has_rules(club, one.rules) ? sheet_in_words(*find_rules(club, one.rules), one.sheet) : Text();
    rows.push_back({one.id, one.player, page::strong(one.name()), one.rules, sheet, one.note.value_or("")});
  }
  return table_or_none(
      {message("club.column.number"), message("members.player"), label_of(FightKey::name),
       label_of(FightKey::rules), message("club.column.sheet"), message("joining.what_to_change")},
      std::move(rows));
}

Text size_in_words(std::int64_t bytes, const Quotas& quotas) {
  constexpr std::int64_t mebibyte = 1 << 20;
  const std::int64_t tenths = (bytes * 10 + mebibyte - 1) / mebibyte;
  return message("hosting.size_of", Number(tenths) / Number(10), quotas.mebibytes);
}

Text quotas_in_words(const Quotas& quotas) {
  return message("hosting.quotas_in_words", quotas.mebibytes, quotas.calculation_seconds, quotas.requests);
}

Text state_in_words(const Tenancy& tenancy) {
  if (tenancy.listing.deleted_at) return message("hosting.state.deleted");
  if (tenancy.suspension) return message("hosting.state.suspended");
  return message(tenancy.listing.is_listed ? "hosting.state.listed" : "hosting.state.unlisted");
}

page::Block links_table(Club& club, const std::vector<Link>& links) {
  std::vector<page::Row> rows;
  for (const Link& link : links) {
    std::vector<Text> names;
    names.reserve(link.characters.size());
    for (const std::int64_t id : link.characters) names.emplace_back(character(club, id).name);
    rows.push_back({link.id, page::strong(holder_of(club, link.id)), join(names),
                    moment_in_words(link.issued, club.time_zone())});
  }
  return table_or_none({message("club.column.number"), message("members.player"),
                        message("members.characters"), message("club.column.when")},
                       std::move(rows));
}

std::vector<page::Block> rulings_blocks(const Program& program, const Rulings& rulings) {
  std::vector<page::Row> rows;
  for (const Field& field : program.settings) {
    if (const Document* value = rulings.settings.find(field.id))
      rows.push_back({capitalised(program.lexicon.label(field.id)), stored_in_words(program, field, *value)});
  }
  std::vector<page::Block> blocks;
  if (!rulings.text.empty()) blocks.push_back(page::paragraph(rulings.text));
  if (!rows.empty()) blocks.push_back(page::table({}, rows));
  return blocks;
}

Text state_in_words(const Challenge& challenge) {
  switch (challenge.state) {
    case Challenge::State::open: return message("members.challenge_open");
    case Challenge::State::accepted: return message("members.challenge_accepted");
    case Challenge::State::declined: return message("members.challenge_declined");
    case Challenge::State::withdrawn: break;
  }
  return message("members.challenge_withdrawn");
}

std::vector<page::Row> terms_rows(const Challenge& challenge, const ChallengeStanding& standing) {
  std::vector<page::Row> rows;
  if (const Rules& rules = standing.rules) {
    for (const Field& field : rules->settings) {
      if (standing.settings.find(field.id) != nullptr || field.can_be_auto)
        rows.push_back({capitalised(rules->lexicon.label(field.id)),
                        setting_in_words(*rules, field, standing.settings)});
    }
  }
  if (challenge.move_seconds > 0)
    rows.push_back({message("members.move_time"), duration_in_words(challenge.move_seconds)});
  if (challenge.round_seconds > 0)
    rows.push_back({message("timing.round_time"), duration_in_words(challenge.round_seconds)});
  if (challenge.sealed) rows.push_back({message("members.sealed"), message("input.yes")});
  return rows;
}

Page challenge_page(Club& club, const Challenge& challenge) {
  const ChallengeStanding standing = standing_of(club, challenge);
  Page page{message("members.challenge_number", challenge.id) + ". " + challenge.challenger.name + " — " +
            challenge.opponent.name};
  Text state = standing.obstacle.empty() ? state_in_words(challenge) : standing.obstacle;
  if (challenge.fight) state += " " + message("club.fight_title", *challenge.fight) + ".";
  page.add(page::paragraph(page::strong(state), "outcome"));
  for (page::Block& block : challenge_words(challenge)) page.add(std::move(block));
  std::vector<page::Row> rows = terms_rows(challenge, standing);
  rows.insert(rows.begin(), page::Row{capitalised(label_of(FightKey::rules)), challenge.rules});
  if (challenge.fight)
    rows.push_back(
        {message("club.commitment"), page::code(load_fight(club, *challenge.fight).record.commitment())});
  page.add(page::table({}, std::move(rows)));
  return page;
}

page::Block challenges_table(Club& club, const std::vector<Challenge>& challenges) {
  std::vector<page::Row> rows;
  rows.reserve(challenges.size());
  for (const Challenge& one : challenges) {
    const ChallengeStanding standing = standing_of(club, one);
    rows.push_back({one.id, local_date(one.time, club.time_zone()), one.rules, one.challenger.name,
                    one.opponent.name,
                    !standing.rules             ? message("members.rules_removed")
                    : standing.is_overturned    ? message("members.overturned")
                    : standing.obstacle.empty() ? message("members.awaits_answer")
                                                : standing.obstacle});
  }
  return table_or_none(
      {message("club.column.number"), label_of(FightKey::date), label_of(FightKey::rules),
       message("members.challenger"), message("members.opponent"), message("club.column.status")},
      std::move(rows));
}

Page club_page(Club& club) {
  const Window all{.most = INT64_MAX};
  Page whole{message("club.whole_club")};
  club.database().snapshot([&] {
    const std::vector<FightSummary> fights = list_fights(club, {}, all);
    add_section(whole, {message("club.standings"), {standings_table(standings(club))}});
    add_section(whole, {message("club.fights"), {fights_table(club, fights)}});
    for (const Character& one : characters(club)) add_section(whole, character_page(club, one));
    for (const FightSummary& summary : fights) {
      const Fight fight = StoredFight(club, summary.id).release();
      add_section(whole, fight_page(fight_parts(fight.record, surroundings_of(club, fight))));
    }
    for (const proof::RollRecord& roll : list_rolls(club, all))
      add_section(whole, roll_page(roll, club.time_zone()));
    add_section(whole, {message("club.audit"), {changes_table(audit(club, all), club.time_zone())}});
  });
  return whole;
}

}  // namespace sekundant::club
