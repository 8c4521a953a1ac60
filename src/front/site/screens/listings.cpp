#include "front/site/screens/listings.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/moment.h"
#include "club/state/characters.h"
#include "club/state/views.h"
#include "front/site/screens/parts.h"
#include "tools/fight_protocol/protocol.h"

namespace sekundant::web {

Html fight_row(Visit& visit, const club::FightSummary& fight, const Text& state, std::string_view classes) {
  std::vector<Text> sides;
  for (const club::FightSummary::Fighter& fighter : fight.fighters) {
    if (std::ranges::count(sides, Text(fighter.side)) == 0) sides.emplace_back(fighter.side);
  }
  const club::Rules rules = club::pinned(visit.club, fight.digest);
  Text outcome = label_of(fight.stage);
  if (fight.stage == proof::Stage::over && rules->has_winner)
    outcome = fight.winner ? message("club.won_by", *fight.winner) : message("club.outcome.drawn");
  return list_row(fight_address(fight.id), join(sides, " — "),
                  join({message("club.fight_title", fight.id), title_of(*rules), fight.date}, " · "),
                  state.empty() ? outcome : state, classes);
}

Html fight_rows(Visit& visit, const std::vector<club::FightSummary>& fights) {
  Html rows;
  for (const club::FightSummary& fight : fights) rows.add(fight_row(visit, fight));
  return rows;
}

Html challenge_row(Visit& visit, const club::Challenge& challenge) {
  const bool is_mine = visit.link && visit.link->owns(challenge.opponent.character);
  return list_row(
      challenge_address(challenge.id), challenge.challenger.name + " — " + challenge.opponent.name,
      message("site.challenge_number", challenge.id),
      is_mine ? message("site.your_answer") : message("site.awaits_answer"), is_mine ? "yours" : "");
}

Html words_of_challenge(const club::Challenge& challenge) {
  Html words;
  for (const club::Challenge::Party* party : {&challenge.challenger, &challenge.opponent}) {
    if (party->words.empty() && party->second.empty()) continue;
    const Text second = party->second.empty() ? Text() : " · " + message("site.second_is", party->second);
    words.add(el("div said", {party->words.empty() ? Html() : el("p", {party->words}),
                              el("small", {party->name + second})}));
  }
  return words;
}

Html fighter_cards(const Referee& referee, Language language) {
  const std::vector<page::Block> blocks = state_blocks(referee);
  const page::Block& table = blocks.front();
  const std::size_t first_pool = table.head.size() - referee.program().pools.size();
  Html cards = el("div cards");
  for (int fighter = 0; const page::Row& row : table.rows) {
    std::vector<Text> about;
    for (std::size_t column = 1; column < first_pool; ++column) about.push_back(words_of(row[column].line));
    // The rules' word names an outcome, and reads badly under a name.
    if (referee.machine().status_of(fighter++) == Status::dead) about.back() = label_of(club::Life::dead);
    Html card =
        el("div card", {el("strong", {words_of(row[0].line)}), " ", el("small", {join(about, " · ")})});
    for (std::size_t column = first_pool; column < row.size(); ++column) {
      card.add(el("div pool", {el("span", {words_of(table.head[column].line)}), " ",
                               el("span", {words_of(row[column].line)})}));
      if (row[column].bar)
        card.add(el("meter").with("aria-hidden", "true").with("value", std::to_string(*row[column].bar)));
    }
    cards.add(std::move(card));
  }
  return el("", {cards, html_of({blocks.begin() + 1, blocks.end()}, language)});
}

Html changes_list(const std::vector<club::Change>& changes) {
  Html list;
  for (const club::Change& change : changes) {
    const Text reason = change.reason.empty() ? Text() : " " + message("club.because", change.reason);
    list.add(el("p change", {el("small", {moment_in_words(change.time)}), " ", change.words + reason}));
  }
  return list;
}

Html standings_of(Visit& visit, std::size_t most) {
  std::vector<club::Character> best = club::standings(visit.club);
  if (best.empty()) return {};
  best.resize(std::min(best.size(), most));
  page::Block table = club::standings_table(best);
  table.role = "standings";
  for (std::size_t row = 0; row < best.size(); ++row) {
    table.rows[row][1] = page::link(best[row].name, character_address(best[row].id)) +
                         page::dim(best[row].status == club::Life::dead ? " †" : "");
    // A phone has no room for the columns of fights and status.
    table.rows[row].pop_back();
    table.rows[row].erase(table.rows[row].begin() + 2);
  }
  table.head.pop_back();
  table.head.erase(table.head.begin() + 2);
  table.head[0] = message("club.column.number");
  return html_of({table}, visit.language);
}

}  // namespace sekundant::web
