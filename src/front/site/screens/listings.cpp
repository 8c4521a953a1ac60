#include "front/site/screens/listings.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/moment.h"
#include "base/typed/typed.h"
#include "club/state/characters.h"
#include "club/state/restores.h"
#include "club/state/views.h"
#include "front/site/screens/parts.h"
#include "tools/fight_file/keys.h"
#include "tools/fight_protocol/protocol.h"
#include "tools/fight_protocol/sheets.h"
#include "tools/record_report/record_report.h"

namespace sekundant::web {

Text sides_in_words(const club::FightSummary& fight) {
  std::vector<Text> sides;
  for (const club::FightSummary::Fighter& fighter : fight.fighters) {
    if (std::ranges::count(sides, Text(fighter.side)) == 0) sides.emplace_back(fighter.side);
  }
  return join(sides, " — ");
}

Html fight_row(Visit& visit, const club::FightSummary& fight, const Text& state, std::string_view classes) {
  const club::Rules rules = club::pinned(visit.club, fight.digest);
  return list_row(fight_address(fight.id), sides_in_words(fight),
                  join({message("club.fight_title", fight.id), title_of(*rules), fight.date}, " · "),
                  state.empty() ? club::outcome_in_words(visit.club, fight) : state, classes);
}

Html fight_rows(Visit& visit, const std::vector<club::FightSummary>& fights) {
  Html rows;
  for (const club::FightSummary& fight : fights) rows.add(fight_row(visit, fight));
  return rows;
}

bool is_moved_by(const Visit& visit, const club::Fight& fight, int fighter) {
  if (fight.record.lineup().fighters[fighter].mover == Mover::keeper) return visit.is_keeper();
  return visit.link && visit.link->owns(fight.characters[fighter]);
}

Html challenge_row(Visit& visit, const club::Challenge& challenge) {
  const club::ChallengeStanding standing = club::standing_of(visit.club, challenge);
  const auto row = [&](const Text& about, const Text& state, bool is_mine = false) {
    return list_row(challenge_address(challenge.id),
                    challenge.challenger.name + " — " + challenge.opponent.name, about, state,
                    is_mine ? "yours" : "");
  };
  const auto owns = [&](const club::Challenge::Party& party) {
    return visit.link && visit.link->owns(party.character);
  };
  const Text number = message("members.challenge_number", challenge.id);
  if (challenge.state == club::Challenge::State::declined)
    return row(challenge.opponent.words.empty() ? number : excerpt(challenge.opponent.words),
               message("site.declined"));
  if (challenge.state == club::Challenge::State::withdrawn)
    return row(challenge.cause.empty() ? number : challenge.cause, message("site.withdrawn"));
  // The challenger has to agree to changed terms before anyone can answer.
  if (standing.is_overturned) return row(number, message("members.overturned"), owns(challenge.challenger));
  if (!standing.obstacle.empty()) return row(standing.obstacle, message("site.put_off"));
  return owns(challenge.opponent) ? row(number, message("site.your_answer"), true)
                                  : row(number, message("members.awaits_answer"));
}

namespace {

// The lists that a fight changes, as they stand: what is in the bag, and what is cooling down.
Html lists_of(const Referee& referee, int fighter) {
  const Program& program = referee.program();
  Html lists;
  for (int list = 0; list < std::ssize(program.sheet) && !referee.is_over(); ++list) {
    if (!program.sheet[list].changes && std::ranges::count(program.item_values, list, &ItemValue::list) == 0)
      continue;
    Html items;
    for (const Number row : referee.machine().item_rows(list, fighter)) {
      if (row == none) continue;
      items.add(el("p", {referee.scene().item_in_words(list, row), " ",
                         el("small", {referee.scene().item_details(list, row)})}));
    }
    if (!items.empty())
      lists.add(el("details",
                   {el("summary", {capitalised(program.lexicon.label(program.sheet[list].id))}), items}));
  }
  return lists;
}

}  // namespace

Html fighter_cards(const Referee& referee, Language language) {
  const Program& program = referee.program();
  Html cards = el("div cards");
  for (int fighter = 0; const FighterState& state : fighter_states(referee)) {
    // The rules' word names an outcome, and reads badly under a name.
    const bool is_dead = referee.machine().status_of(fighter) == Status::dead;
    const Text about = (state.side.empty() ? Text() : state.side + " · ") +
                       (is_dead ? label_of(club::Life::dead) : state.status);
    Html card = el("div card", {el("strong", {state.name}), " ", el("small", {about})});
    for (std::size_t index = 0; index < state.pools.size(); ++index) {
      const page::Cell& pool = state.pools[index];
      card.add(el("div pool", {el("span", {capitalised(program.lexicon.label(program.pools[index].id))}), " ",
                               el("span", {words_of(pool.line)})}));
      if (pool.bar)
        card.add(el("meter").with("aria-hidden", "true").with("value", std::to_string(*pool.bar)));
    }
    if (!state.effects.empty()) card.add(el("p effects", {capitalised(join(state.effects, "; "))}));
    cards.add(std::move(card.add(lists_of(referee, fighter++))));
  }
  return el("", {cards, html_of(shared_state_blocks(referee), language)});
}

Html outcome_with_cards(const Referee& referee, Language language) {
  return el("div standing",
            {html_of({page::paragraph(page::strong(outcome_of(referee)), "outcome")}, language),
             fighter_cards(referee, language)});
}

// A phone would hide most columns of a table, and any misreading with them.
Html sheet_cards(const Program& program, const std::vector<Sheet>& sheets) {
  const std::vector<SheetColumn> columns = sheet_columns(program, sheets);
  Html cards = el("div cards sheets");
  for (std::size_t index = 0; index < sheets.size(); ++index) {
    Html values = el("dl");
    for (const auto& [label, all] : columns)
      values.add(el("dt", {label})).add(el("dd", {all[index].empty() ? "—" : all[index]}));
    cards.add(el("div card", {el("strong", {sheets[index].name}), std::move(values)}));
  }
  return cards;
}

Html changes_list(const Visit& visit, const std::vector<club::Change>& changes) {
  Html list;
  for (const club::Change& change : changes) {
    const Text reason = change.reason.empty() ? Text() : " " + message("club.because", change.reason);
    list.add(el("p change", {el("small", {moment_in_words(change.time, visit.profile.time_zone),
                                          change.author.empty() ? Text() : " · " + change.author}),
                             " ", change.words + reason}));
  }
  return list;
}

Html standings_of(Visit& visit, std::size_t most) {
  const std::vector<club::Character> best = club::standings(visit.club, static_cast<std::int64_t>(most));
  if (best.empty()) return {};
  // A phone has no room for the columns of fights and status.
  const std::vector<std::size_t> places = club::places_of(best);
  std::vector<page::Row> rows;
  rows.reserve(best.size());
  for (const club::Character& one : best) {
    rows.push_back({places[rows.size()],
                    page::link(one.name, character_address(one.id)) +
                        page::dim(one.status == club::Life::dead ? " †" : ""),
                    one.wins, one.draws(), one.losses});
  }
  const page::Row head{message("club.column.number"), capitalised(label_of(FightKey::name)),
                       capitalised(message("club.column.wins")), capitalised(message("club.column.draws")),
                       capitalised(message("club.column.losses"))};
  return html_of({page::in_role(page::table(head, rows), "standings")}, visit.language);
}

Html roll_rows(const std::vector<proof::RollRecord>& rolls) {
  Html rows;
  for (const proof::RollRecord& roll : rolls) {
    const proof::RollOpening& opening = roll.opening();
    const Text number = message("club.roll_title", opening.number);
    const bool has_purpose = !opening.purpose.empty();
    rows.add(
        list_row(roll_address(opening.number),
                 opening.who + ": " + (has_purpose ? Text(excerpt(opening.purpose)) : what_was_rolled(roll)),
                 has_purpose ? number + " · " + what_was_rolled(roll) : number, result_in_words(roll)));
  }
  return rows;
}

Html restore_notices(const Visit& visit, std::int64_t since) {
  Html notices;
  for (const club::Restore& one : club::restores(visit.club)) {
    if (one.time >= since) notices.add(el("p restore", {one.in_words(visit.profile.time_zone)}));
  }
  return notices.empty() ? notices : el("div panel", {notices});
}

}  // namespace sekundant::web
