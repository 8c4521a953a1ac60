#include "front/chat/fighting.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "front/chat/attention.h"
#include "front/chat/cards.h"
#include "front/chat/relay.h"

namespace sekundant::chat {

bool is_under_way(const club::Fight& fight) {
  return fight.record.stage() == proof::Stage::open || fight.record.stage() == proof::Stage::waiting;
}

std::vector<int> own_awaited(Turn& turn, const club::Fight& fight) {
  std::vector<int> own = fight.record.awaited();
  std::erase_if(own, [&](int fighter) { return !turn.link_for(fight.characters[fighter]); });
  return own;
}

Problem stale(const club::Fight& fight) {
  const bool goes_on = fight.record.stage() == proof::Stage::waiting;
  return Problem(message(goes_on ? "chat.fight_moved_on" : "chat.stale") + " " + standing_in_words(fight),
                 Problem::Kind::refused);
}

void expect_current(const Turn& turn, const club::Fight& fight) {
  if (!is_under_way(fight) || !club::is_current(fight.record, turn.dialog.whole("seen"))) throw stale(fight);
}

void change_fight(Turn& turn, const club::Fight& fight, const std::string& verb, Document input,
                  const std::optional<club::Link>& link) {
  turn.perform("POST /fights/{id}/" + verb, input.set("id", fight.id).set("reply", "lean"), link);
  const bool is_in_his_group = std::ranges::any_of(
      club::topics_of(turn.club, {}, fight.id),
      [&](const club::Topic& topic) { return is_in_group(turn.club, turn.update.from, topic.place); });
  if (turn.update.place.is_private() && !is_in_his_group)
    tell_fight(turn.poster, topic_in(turn.club, turn.update.place, fight.id));
}

std::vector<Option> keepers_options(const club::Fight& fight, const Document& current) {
  const proof::FightRecord& record = fight.record;
  std::vector<Option> options;
  const auto add = [&](const Text& label, const char* verb) {
    options.push_back({label, Document(current).set("verb", verb), "referee"});
  };
  if (record.stage() == proof::Stage::open && !record.opening().sealed)
    add(message("site.start_now"), "start");
  if (record.stage() == proof::Stage::waiting) {
    if (!record.referee().legal_moves_of(std::nullopt).empty()) add(message("site.events"), "event");
    add(capitalised(message("input.correct")), "correct");
    add(message("site.to_tactics"), "tactics");
  }
  if (record.stage() != proof::Stage::over && record.stage() != proof::Stage::abandoned)
    add(message("site.abandon"), "abandon");
  return options;
}

Offers offers_of(const std::vector<club::FightSummary>& fights) {
  Offers offers;
  for (const club::FightSummary& fight : fights) {
    std::vector<Text> names;
    names.reserve(fight.fighters.size());
    for (const club::FightSummary::Fighter& fighter : fight.fighters) names.emplace_back(fighter.name);
    offers.push_back({fight.id, message("club.fight_title", fight.id) + ". " + join(names)});
  }
  return offers;
}

}  // namespace sekundant::chat
