#include "front/site/screens/news.h"

#include <algorithm>

#include "base/text/message.h"
#include "front/site/screens/listings.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/sharing.h"
#include "tools/fight_protocol/protocol.h"

namespace sekundant::web {
namespace {

std::optional<std::size_t> last_own_turn(const Visit& visit, const club::Fight& fight,
                                         const std::vector<Turn>& turns) {
  const auto is_own = [&](int fighter) { return is_moved_by(visit, fight, fighter); };
  for (std::size_t index = turns.size(); index-- > 0;) {
    if (std::ranges::any_of(turns[index].fighters, is_own)) return index;
  }
  return std::nullopt;
}

// The index of the first turn to show as news, or turns.size() if there is none. The start is no news, since
// the protocol opens with it, unless monsters have moved in it.
std::size_t first_new_turn(const Visit& visit, const club::Fight& fight, const std::vector<Turn>& turns) {
  const auto since = visit.maybe_whole("since");
  const std::size_t earliest = !turns.empty() && turns.front().has_monsters_turn ? 0 : 1;
  if (turns.size() <= earliest || (!since && fight.record.stage() != proof::Stage::waiting))
    return turns.size();
  std::size_t first = turns.size() - 1;
  for (int fighter = 0; fighter < std::ssize(fight.characters); ++fighter) {
    if (!is_moved_by(visit, fight, fighter)) continue;
    const auto own = last_own_turn(visit, fight, turns);
    first = std::min(first, own ? *own + 1 : earliest);
    break;
  }
  while (since && first > earliest && std::cmp_less(*since, turns[first].first)) --first;
  return first;
}

// The reader's own last turn, even if another has moved since. Only the latest can say how the fight stands.
Html copy_turn(Visit& visit, const club::Fight& fight, const Surroundings& around,
               const std::vector<Turn>& turns) {
  const std::size_t index = last_own_turn(visit, fight, turns).value_or(turns.size() - 1);
  const bool is_latest = index + 1 == turns.size();
  const Page post = is_latest ? fight_news(fight.record, around, turns[index].first)
                              : turn_page(fight.record, turns[index]);
  return post_box(visit, is_latest ? message("site.copy_move") : message("site.copy_own_move"), post,
                  fight_address(fight.id), "copy-move");
}

}  // namespace

Html latest_news(Visit& visit, const club::Fight& fight, const Surroundings& around) {
  const proof::FightRecord& record = fight.record;
  const std::vector<Turn> turns = turns_of(record);
  const std::size_t told = turns.empty() ? 0 : turns.back().end;
  const std::size_t first = first_new_turn(visit, fight, turns);
  const std::size_t from = first < turns.size() ? turns[first].first : told;
  const Html story = from == told ? Html() : html_of(turn_page(record, {from, told}).blocks, visit.language);
  Html news = story.empty() ? Html()
                            : section(message("site.latest_move"),
                                      el("", {story, copy_turn(visit, fight, around, turns)}), "latest");
  if (visit.is_published()) return news;
  return el("div", {std::move(news)})
      .with("id", "news")
      .with("data-address", fight_address(fight.id))
      .with("data-from", std::to_string(from))
      .with("data-told", std::to_string(told));
}

View turns_view(Visit& visit) {
  const club::Fight fight = club::load_fight(visit.club, visit.id());
  const proof::FightRecord& record = fight.record;
  const std::string address = fight_address(fight.id);
  View view{message("site.each_move")};
  view.body.add(page_heading(view.title, link_to(address, headline_of(record.referee()))));
  for (const Turn& turn : record.has_protocol() ? turns_of(record) : std::vector<Turn>()) {
    const Page post = turn_page(record, turn);
    if (post.blocks.empty()) continue;
    view.body.add(el("section one-move", {html_of(post.blocks, visit.language),
                                          post_box(visit, message("site.copy_move"), post, address,
                                                   "entry-" + std::to_string(turn.end))}));
  }
  return view;
}

}  // namespace sekundant::web
