// The first page: what waits for this player, and the club's news.
#include <algorithm>
#include <set>

#include "base/text/message.h"
#include "club/state/version.h"
#include "front/site/screens/all.h"
#include "front/site/screens/listings.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/sharing.h"

namespace sekundant::web {
namespace {

Html guide_for_newcomer(const std::string& address, const Text& title) {
  return el("p centred dim", {message("site.new_here"), " ", link_to(address, title)});
}

Html own_fight_row(Visit& visit, std::int64_t id) {
  const club::Fight fight = club::load_fight(visit.club, id);
  std::vector<Text> names;
  bool is_mine = false;
  for (const int fighter : fight.record.awaited()) {
    names.emplace_back(fight.record.lineup().fighters[fighter].name);
    is_mine = is_mine || visit.link->owns(fight.characters[fighter]);
  }
  const Text others = names.empty() ? Text() : message("site.waiting_for", join(names));
  return fight_row(visit, club::fight_summary(visit.club, id), is_mine ? message("site.your_move") : others,
                   is_mine ? "yours" : "");
}

Html desk_of_player(Visit& visit, const std::vector<club::Challenge>& challenges) {
  Html waiting;
  Html idle;
  std::set<std::int64_t> fights;
  for (const club::Challenge& challenge : challenges) {
    if (visit.link->owns(challenge.opponent.character) || visit.link->owns(challenge.challenger.character))
      waiting.add(challenge_row(visit, challenge));
  }
  for (const std::int64_t id : visit.link->characters) {
    const club::Character one = club::character(visit.club, id);
    if (one.fight) {
      if (fights.insert(*one.fight).second) waiting.add(own_fight_row(visit, *one.fight));
      continue;
    }
    const Html call_out =
        link_to("/challenges/new?challenger=" + std::to_string(id), message("site.make_challenge"), "button");
    idle.add(el("div row",
                {el("span what", {link_to(character_address(id), el("strong", {one.name})),
                                  el("small", {title_of(*club::rules_of(visit.club, one))})}),
                 one.status == club::Life::standing ? call_out : el("span state", {label_of(one.status)})}));
  }
  return el("", {el("div panel", {section(message("site.your_affairs"), el("", {waiting, idle}), "desk")}),
                 guide_for_newcomer("/guides/player", message("site.player_guide"))});
}

Html invitation(const Visit& visit, bool is_empty) {
  if (visit.is_published()) return {};
  if (visit.is_keeper() && is_empty) {
    return el("div panel",
              {section(message("site.first_steps"),
                       el("ol", {el("li", {link_to("/keeper#profile", message("site.step_name"))}),
                                 el("li", {link_to("/characters/new", message("site.step_enrol"))}),
                                 el("li", {link_to("/links", message("site.step_links"))})})),
               guide_for_newcomer("/guides/keeper", message("site.keeper_guide"))});
  }
  if (visit.link) return {};
  return el("", {el("p buttons centred", {link_to("/practice", message("site.try_fight"), "button"),
                                          link_to("/dice", message("site.roll_dice"), "button second")}),
                 guide_for_newcomer("/guides/player", message("site.player_guide"))});
}

View front_view(Visit& visit) {
  constexpr std::size_t shown = 8;
  const Text about = visit.profile.about.empty() ? message("site.tagline") : Text(visit.profile.about);
  View view{.description = about};
  watch_club(visit, view);
  const std::vector<club::Challenge> challenges = club::open_challenges(visit.club);
  view.body = el("", {el("h1 unseen", {visit.club_name()}), el("p motto", {about}),
                      invitation(visit, club::characters(visit.club).empty())});
  // The lists of fights and of rolls show them for ever.
  constexpr std::int64_t month = std::int64_t{30} * 86'400;
  view.body.add(restore_notices(visit, visit.club.now() - month));
  const bool is_player = visit.link && !visit.is_keeper();
  if (is_player) view.body.add(desk_of_player(visit, challenges));

  const auto is_own = [&](std::int64_t character) { return is_player && visit.link->owns(character); };
  Html now;
  for (const club::FightSummary& fight : club::list_fights(visit.club, {.unfinished = true})) {
    if (std::ranges::none_of(fight.fighters, is_own, &club::FightSummary::Fighter::character))
      now.add(fight_row(visit, fight));
  }
  for (const club::Challenge& challenge : challenges) {
    if (!is_own(challenge.challenger.character) && !is_own(challenge.opponent.character))
      now.add(challenge_row(visit, challenge));
  }
  std::vector<club::FightSummary> finished = club::list_fights(visit.club);
  std::erase_if(finished, [](const club::FightSummary& fight) { return fight.stage != proof::Stage::over; });
  finished.resize(std::min(finished.size(), shown));
  view.body.add(section(message("site.now"), now));
  view.body.add(section(message("site.latest_protocols"),
                        finished.empty() ? quiet(message("site.no_fights")) : fight_rows(visit, finished)));
  view.body.add(section(message("club.standings"), standings_of(visit, shown)));
  return view;
}

}  // namespace

void add_front(Routes& routes) { routes.page("/", front_view); }

}  // namespace sekundant::web
