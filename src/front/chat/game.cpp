#include "front/chat/game.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "club/chats/accounts.h"
#include "club/state/applications.h"
#include "club/state/profile.h"

namespace sekundant::chat {

bool has_game(club::Club& club) {
  return !club::profile(club).rules.empty() || !club::characters(club, 1).empty();
}

club::Rules chief_game(Turn& turn) {
  if (!has_game(turn.club)) throw Hint(message("chat.no_game"));
  return club::rule_sets_by_use(turn.club).front();
}

std::vector<club::Character> living_characters(Turn& turn, const std::optional<std::string>& kind) {
  std::vector<club::Character> found = club::characters(turn.club);
  std::erase_if(found, [&](const club::Character& one) {
    return one.status != club::Life::standing || (kind && one.kind != *kind);
  });
  return found;
}

std::vector<club::Character> own_characters(Turn& turn) {
  std::vector<club::Character> own;
  for (const club::Link& link : turn.links()) {
    for (const std::int64_t id : link.characters) {
      club::Character one = club::character(turn.club, id);
      if (one.status == club::Life::standing && std::ranges::count(own, id, &club::Character::id) == 0)
        own.push_back(std::move(one));
    }
  }
  if (!own.empty() || !turn.keeper_link()) return own;
  own = living_characters(turn);
  std::erase_if(own, [&](const club::Character& one) { return club::has_player(turn.club, one.id); });
  return own;
}

club::Character ask_character(Turn& turn, const std::string& key, const Text& words,
                              const std::vector<club::Character>& offered) {
  if (!turn.dialog.is_wanted(key) && offered.size() == 1) return offered.front();
  Offers offers;
  for (const club::Character& one : offered) offers.push_back({one.name, one.name});
  club::Character chosen;
  const auto look_up = [&](const std::string& typed) {
    const auto found =
        std::ranges::find(offered, fold(typed), [](const club::Character& one) { return fold(one.name); });
    chosen = found == offered.end() ? club::character_named(turn.club, typed) : *found;
  };
  turn.dialog.type_in(key, words, look_up, offers);
  return chosen;
}

club::Character ask_own_character(Turn& turn) {
  const std::vector<club::Character> own = own_characters(turn);
  const std::optional<club::Link> link = turn.player_link();
  if (own.empty() && link &&
      std::ranges::any_of(club::applications(turn.club, link->id),
                          [](const club::Application& one) { return !one.note; }))
    throw Hint(message("chat.awaits_keeper"));
  if (own.empty()) throw Hint(message("chat.no_character"));
  return ask_character(turn, "own", message("chat.ask_own"), own);
}

}  // namespace sekundant::chat
