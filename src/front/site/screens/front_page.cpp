// The first page: what waits for this player, and the club's news.
#include <algorithm>
#include <set>

#include "base/text/message.h"
#include "club/state/availability.h"
#include "club/state/feed.h"
#include "club/state/version.h"
#include "front/site/screens/all.h"
#include "front/site/screens/applications.h"
#include "front/site/screens/listings.h"
#include "front/site/screens/own_link.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/solo.h"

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
    is_mine = is_mine || is_moved_by(visit, fight, fighter);
  }
  const Text others = names.empty() ? Text() : message("site.waiting_for", join(names));
  return fight_row(visit, club::fight_summary(visit.club, id), is_mine ? message("site.your_move") : others,
                   is_mine ? "yours" : "");
}

Html recent_endings_rows(Visit& visit) {
  Html rows;
  for (const club::FeedEvent& event : club::recent_endings(visit.club, visit.link->id)) {
    if (event.fight) rows.add(fight_row(visit, club::fight_summary(visit.club, *event.fight)));
    if (event.challenge) rows.add(challenge_row(visit, club::load_challenge(visit.club, *event.challenge)));
  }
  return rows.empty() ? rows : el("", {el("h3", {message("site.lately")}), rows});
}

Html player_panel(Visit& visit, const std::vector<club::Challenge>& challenges) {
  Html waiting = application_rows(visit);
  Html idle;
  Html checks;
  std::set<std::int64_t> fights;
  for (const club::Challenge& challenge : challenges) {
    if (visit.link->owns(challenge.opponent.character) || visit.link->owns(challenge.challenger.character))
      waiting.add(challenge_row(visit, challenge));
  }
  for (const std::int64_t id : visit.link->characters) {
    const club::Character one = club::character(visit.club, id);
    for (const std::int64_t fight : club::unfinished_fights(visit.club, one)) {
      if (fights.insert(fight).second) waiting.add(own_fight_row(visit, fight));
    }
    checks.add(checks_row(visit, one));
    const club::Rules rules = club::rules_of(visit.club, one);
    if (club::is_busy(visit.club, one, *rules)) continue;
    waiting.add(earned_upgrades_row(visit, one));
    const bool may_challenge = one.status == club::Life::standing && club::why_no_challenges(*rules).empty();
    const Html call_out =
        link_to("/challenges/new?challenger=" + std::to_string(id), message("site.make_challenge"), "button");
    idle.add(el("div row", {el("span what", {link_to(character_address(id), el("strong", {one.name})),
                                             el("small", {title_of(*rules)})}),
                            may_challenge ? call_out : el("span state", {label_of(one.status)})}));
  }
  const Html affairs =
      el("", {waiting, idle, checks, recent_endings_rows(visit),
              el("p dim", {link_to("/applications/new", message("joining.new_character"))})});
  return el("", {el("div panel", {section(message("site.your_affairs"), affairs, "desk")}),
                 guide_for_newcomer("/guides/player", message("site.player_guide"))});
}

Html keeper_panel(Visit& visit, bool is_empty) {
  const Html waiting = section(message("joining.applications"), application_rows(visit));
  if (!waiting.empty()) return el("div panel", {waiting});
  if (!is_empty) return {};
  return el(
      "div panel",
      {section(message("site.first_steps"),
               el("", {arrow_row(
                           "/start",
                           message(visit.profile.rules.empty() ? "joining.set_up" : "joining.invite_players"),
                           message(visit.profile.rules.empty() ? "joining.set_up_about"
                                                               : "joining.applications_come_here")),
                       arrow_row("/characters/new", message("site.enrol"), message("site.enrol_about"))})),
       guide_for_newcomer("/guides/keeper", message("site.keeper_guide"))});
}

Html welcome(Visit& visit) {
  if (visit.is_published()) return {};
  if (visit.is_keeper()) return keeper_panel(visit, club::characters(visit.club, 1).empty());
  if (visit.link) return {};
  return el("", {el("p buttons centred", {link_to("/practice", message("site.try_fight"), "button"),
                                          link_to("/dice", message("site.roll_dice"), "button second")}),
                 guide_for_newcomer("/guides/player", message("site.player_guide"))});
}

// What is the same for many readers, or for one reader many times, is made once for each version of the
// lists.
std::string cached(Visit& visit, const std::string& name, const std::function<std::string()>& make) {
  const std::string key =
      visit.cache_prefix() + name + "\n" + visit.club.today().iso() + club::version_of_lists(visit.club);
  if (auto kept = visit.site.page_parts.find(key)) return std::move(*kept);
  std::string made = make();
  visit.site.page_parts.keep(key, made, made.size());
  return made;
}

Html cached_html(Visit& visit, const std::string& name, const std::function<Html(Visit&)>& draw) {
  return Html::trusted(cached(visit, name + " " + std::string(code_of(visit.language)),
                              [&] { return draw(visit).render(visit.language); }));
}

// The part of a cache key that says whose page it is. All visitors share one.
std::string reader_of(Visit& visit) {
  if (!visit.link) return "visitor";
  // His monsters may be in any fight.
  if (visit.is_keeper()) return "keeper " + club::version(visit.club);
  return std::to_string(visit.link->id) + " " + club::version_of_own_fights(visit.club, visit.link->id);
}

Text motto_of(const Visit& visit) {
  return visit.profile.about.empty() ? message("site.tagline") : Text(visit.profile.about);
}

Html results_and_standings(Visit& visit) {
  constexpr std::size_t shown = 8;
  std::vector<club::FightSummary> finished = club::list_fights(visit.club);
  std::erase_if(finished, [](const club::FightSummary& fight) { return fight.stage != proof::Stage::over; });
  finished.resize(std::min(finished.size(), shown));
  return el("", {section(message("site.latest_protocols"),
                         finished.empty() ? quiet(message("site.no_fights")) : fight_rows(visit, finished)),
                 section(message("club.standings"), standings_of(visit, shown))});
}

Html front_body(Visit& visit) {
  // The visit read its profile before the version that this is cached under, so it may be out of date.
  visit.profile = club::profile(visit.club);
  const std::vector<club::Challenge> challenges = club::open_challenges(visit.club);
  Html body =
      el("", {el("h1 unseen", {visit.club_name()}), el("p motto", {motto_of(visit)}), welcome(visit)});
  // Older restores are still shown above the lists of fights and of rolls.
  constexpr std::int64_t month = std::int64_t{30} * 86'400;
  body.add(restore_notices(visit, visit.club.now() - month));
  const bool is_player = visit.link && !visit.is_keeper();
  if (is_player) body.add(player_panel(visit, challenges));

  const auto is_own = [&](std::optional<std::int64_t> character) {
    return is_player && visit.link->owns(character);
  };
  Html now;
  for (const club::FightSummary& fight : club::list_fights(visit.club, {.unfinished = true})) {
    const auto character = &club::FightSummary::Fighter::character;
    if (std::ranges::any_of(fight.fighters, is_own, character)) continue;
    const bool has_monsters = std::ranges::any_of(fight.fighters, std::logical_not(), character);
    now.add(visit.is_keeper() && has_monsters ? own_fight_row(visit, fight.id) : fight_row(visit, fight));
  }
  for (const club::Challenge& challenge : challenges) {
    if (!is_own(challenge.challenger.character) && !is_own(challenge.opponent.character))
      now.add(challenge_row(visit, challenge));
  }
  return body.add(section(message("site.now"), now))
      .add(cached_html(visit, "results", results_and_standings));
}

Html shared_body(Visit& visit) { return cached_html(visit, "front " + reader_of(visit), front_body); }

std::string front_version(Visit& visit) {
  return cached(visit, "version " + reader_of(visit), [&] { return version_of(visit, shared_body); });
}

View front_view(Visit& visit) {
  // The version comes first, so that a change in between renews the page.
  View view{.description = motto_of(visit), .watch = "/version", .version = front_version(visit)};
  view.body = el("", {unsaved_link_row(visit), shared_body(visit)});
  return view;
}

}  // namespace

void add_front_page(Routes& routes) {
  routes.page("/", front_view);
  routes.add(version_route("/version", front_version));
}

}  // namespace sekundant::web
