#include "front/site/screens/fights.h"

#include "base/text/message.h"
#include "club/state/fights.h"
#include "club/state/views.h"
#include "front/site/frame/responses.h"
#include "front/site/screens/all.h"
#include "front/site/screens/chances.h"
#include "front/site/screens/controls.h"
#include "front/site/screens/listings.h"
#include "front/site/screens/news.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/sharing.h"
#include "front/site/screens/solo.h"
#include "tools/fight_protocol/protocol.h"

namespace sekundant::web {
namespace {

using proof::FightRecord;

Html fight_heading(Visit& visit, const club::Fight& fight) {
  const Program& program = fight.record.program();
  const bool has_page = club::has_rules(visit.club, program.name);
  const std::vector<std::string> sides = sides_of(fight.record.lineup());
  const bool has_teams = sides.size() > 1 && sides.size() < fight.characters.size();
  return page_heading(
      has_teams ? join({sides.begin(), sides.end()}, " — ") : headline_of(fight.record.referee()),
      el("", {message("club.fight_title", fight.id), " · ",
              has_page ? link_to(rules_address(program.name), title_of(program)) : Html(title_of(program))}));
}

// The script adds the reader's own time, and what is left of it.
Html countdown(const Visit& visit, const club::Fight& fight) {
  if (!fight.deadline || visit.is_published()) return {};
  return el("p dim centred scripted", {message("site.by_your_clock"), " ", el("time")})
      .with("id", "deadline")
      .with("data-moment", std::to_string(*fight.deadline));
}

View draw_fight(Visit& visit, const club::Fight& fight) {
  const FightRecord& record = fight.record;
  const std::string address = fight_address(fight.id);
  const Surroundings around = club::surroundings_of(visit.club, fight);
  FightParts parts = fight_parts(record, around);
  const Html copy =
      post_box(visit, message("site.copy_protocol"), fight_page(parts), address, "copy-protocol");
  View view{headline_of(record.referee())};
  view.description = title_of(record.program()) + ", " + record.lineup().date + ".";
  for (const page::Block& block : parts.outcome) view.description += " " + words_of(block.line);

  Html& body = view.body;
  body.add(fight_heading(visit, fight))
      .add(el("div standing",
              {html_of(parts.outcome, visit.language), countdown(visit, fight),
               record.has_protocol() ? fighter_cards(record.referee(), visit.language) : Html()}));
  body.add(latest_news(visit, fight, around));
  for (const auto& id : fight.characters) {
    if (record.stage() == proof::Stage::over && visit.link && id && visit.link->owns(id))
      body.add(earned_upgrades_row(visit, club::character(visit.club, *id)));
  }
  if (visit.link) body.add(visit.is_keeper() ? keeper_controls(visit, fight) : player_controls(visit, fight));
  body.add(el("section protocol", {el("h2 title", {message("site.protocol")}),
                                   html_of(std::move(parts.protocol), visit.language), copy}));
  if (record.plays() > 2) body.add(el("p", {link_to(address + "/moves", message("site.each_move"))}));
  if (record.has_protocol() && record.program().has_winner) {
    body.add(section(message("reports.chances"),
                     visit.is_published() ? chances_chart(visit)
                                          : deferred(address + "/chances", message("site.show_chances"))));
  }
  body.add(section(message("verify.heading"),
                   el("", {verify_box(address, record.body()),
                           folded(message("club.record"), {html_of({parts.record}, visit.language)})})));
  if (record.stage() == proof::Stage::open || record.stage() == proof::Stage::waiting) {
    view.watch = std::string(api_root) + address + "/version";
    view.version = std::to_string(record.entries().size());
  }
  return view;
}

// A link posted on a forum brings many visitors at once, and they all see the same page.
http::Response fight_response(Visit& visit) {
  if (visit.link) return page_response(visit, fight_view(visit));
  const club::FightSummary fight = club::fight_summary(visit.club, visit.id());
  const std::string key = visit.cache_prefix() +
                          Document::list({visit.root() + visit.request.target, fight.entries, fight.changed,
                                          code_of(visit.language), visit.profile.document()})
                              .json();
  if (auto kept = visit.site.protocols.find(key)) return std::move(*kept);
  http::Response response = page_response(visit, fight_view(visit));
  visit.site.protocols.keep(key, response, response.body.size());
  return response;
}

View fights_view(Visit& visit) {
  const std::vector<club::FightSummary> fights = club::list_fights(visit.club, {}, visit.window());
  View view{message("club.fights"), el("", {page_heading(message("club.fights")), restore_notices(visit)})};
  if (visit.is_keeper()) view.body.add(centred_button("/fights/new", message("site.open_fight")));
  view.body.add(fights.empty() ? quiet(message("site.no_fights")) : fight_rows(visit, fights));
  if (!fights.empty()) view.body.add(older_link(visit, "/fights", fights.size(), fights.back().id));
  return view;
}

}  // namespace

View fight_view(Visit& visit) { return draw_fight(visit, club::load_fight(visit.club, visit.id())); }

void add_fights(Routes& routes) {
  routes.menu({message("club.fights"), "/fights"});
  routes.page("/fights", fights_view);
  routes.add({"GET", {"/fights/{id}"}, Lane::reading, fight_response});
  routes.page("/fights/{id}/moves", turns_view, Access::anyone, Lane::playing);
  routes.add({"GET", {"/fights/{id}/proof.json"}, Lane::reading, [](Visit& visit) {
                return download("fight-" + visit.part + ".json", "application/json",
                                club::fight_proof(visit.club, visit.id()).indented_json());
              }});
}

}  // namespace sekundant::web
