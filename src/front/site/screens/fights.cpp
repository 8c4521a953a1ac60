// Reading fights: the list, a protocol, its moves one by one, and its proof.
#include "front/site/screens/fights.h"

#include <algorithm>

#include "base/text/message.h"
#include "club/state/json.h"
#include "club/state/views.h"
#include "front/site/frame/responses.h"
#include "front/site/screens/all.h"
#include "front/site/screens/controls.h"
#include "front/site/screens/listings.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/sharing.h"
#include "tools/fight_protocol/protocol.h"
#include "tools/proof/entry.h"

namespace sekundant::web {
namespace {

using proof::FightRecord;

// The entries that hold a move or begin the fight.
std::vector<std::size_t> rolling_entries(const FightRecord& record) {
  std::vector<std::size_t> found;
  for (std::size_t index = 0; index < record.entries().size(); ++index) {
    if (proof::Entry(record.entries()[index]).is_play()) found.push_back(index);
  }
  return found;
}

std::string news_bbcode(const Visit& visit, const club::Fight& fight, std::size_t since) {
  return bbcode_of(visit, fight_news(fight.record, since), fight_address(fight.id));
}

// What has happened since the input's `since`, or else the last move of a fight that goes on.
Html latest_news(Visit& visit, const club::Fight& fight) {
  const FightRecord& record = fight.record;
  const std::vector<std::size_t> rolling = rolling_entries(record);
  const auto asked = visit.maybe_whole("since");
  if (rolling.size() < 2 || (!asked && record.stage() != proof::Stage::waiting)) return {};
  const std::size_t since = std::min<std::size_t>(asked.value_or(INT64_MAX), rolling.back());
  const Html story =
      html_of(course_blocks(record.referee(), Detail::full, record.events_after(since)), visit.language);
  if (story.empty()) return {};
  return section(
      message("site.latest_move"),
      el("", {story, copy_box(message("site.copy_move"), news_bbcode(visit, fight, since), "copy-move")}),
      "latest");
}

Html fight_heading(Visit& visit, const club::Fight& fight) {
  const Program& program = fight.record.program();
  const bool has_page = club::has_rules(visit.club, program.name);
  return page_heading(
      headline_of(fight.record.referee()),
      el("", {message("club.fight_title", fight.id), " · ",
              has_page ? link_to(rules_address(program.name), title_of(program)) : Html(title_of(program))}));
}

View draw_fight(Visit& visit, const club::Fight& fight) {
  const FightRecord& record = fight.record;
  const std::string address = fight_address(fight.id);
  FightParts parts = fight_parts(record);
  const std::string bbcode = bbcode_of(visit, fight_page(parts), address);
  View view{headline_of(record.referee())};
  view.description = title_of(record.program()) + ", " + record.lineup().date + ".";
  for (const page::Block& block : parts.outcome) view.description += " " + words_of(block.line);

  Html& body = view.body;
  body.add(fight_heading(visit, fight))
      .add(el("div standing",
              {html_of(parts.outcome, visit.language),
               record.has_protocol() ? fighter_cards(record.referee(), visit.language) : Html()}));
  body.add(latest_news(visit, fight));
  if (visit.link) body.add(visit.is_keeper() ? keeper_controls(visit, fight) : player_controls(visit, fight));
  const auto challenge = club::challenge_behind(visit.club, fight.id);
  body.add(el("section protocol", {el("h2 title", {message("site.protocol")}),
                                   challenge ? words_of_challenge(*challenge) : Html(),
                                   html_of(std::move(parts.protocol), visit.language),
                                   copy_box(message("site.copy_protocol"), bbcode, "copy-protocol")}));
  if (rolling_entries(record).size() > 2)
    body.add(el("p", {link_to(address + "/moves", message("site.each_move"))}));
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
  const std::string key = Document::list({visit.origin() + visit.request.target, fight.entries, fight.changed,
                                          code_of(visit.language), visit.profile.document()})
                              .json();
  if (auto kept = visit.site.protocols.find(key)) return std::move(*kept);
  http::Response response = page_response(visit, fight_view(visit));
  visit.site.protocols.keep(key, response, response.body.size());
  return response;
}

View moves_view(Visit& visit) {
  const club::Fight fight = club::load_fight(visit.club, visit.id());
  const FightRecord& record = fight.record;
  const std::string address = fight_address(fight.id);
  View view{message("site.each_move")};
  view.body.add(page_heading(view.title, link_to(address, headline_of(record.referee()))));
  for (const std::size_t entry :
       record.has_protocol() ? rolling_entries(record) : std::vector<std::size_t>()) {
    const Page move{message("club.fight_title", fight.id),
                    course_blocks(record.referee(), Detail::full, record.events_after(entry),
                                  record.events_after(entry + 1))};
    if (move.blocks.empty()) continue;
    view.body.add(el("section one-move", {html_of(move.blocks, visit.language),
                                          copy_box(message("site.copy_move"), bbcode_of(visit, move, address),
                                                   "entry-" + std::to_string(entry + 1))}));
  }
  return view;
}

View fights_view(Visit& visit) {
  const std::vector<club::FightSummary> fights = club::list_fights(visit.club, {}, visit.window());
  View view{message("club.fights"), el("", {page_heading(message("club.fights")), restore_notices(visit)})};
  if (visit.is_keeper())
    view.body.add(el("p centred", {link_to("/fights/new", message("site.open_fight"), "button")}));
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
  routes.page("/fights/{id}/moves", moves_view, Access::anyone, Lane::playing);
  routes.add({"GET", {"/fights/{id}/proof.json"}, Lane::reading, [](Visit& visit) {
                return download("fight-" + visit.part + ".json", "application/json",
                                club::fight_proof(visit.club, visit.id()).indented_json());
              }});
}

}  // namespace sekundant::web
