// The sheets that the studio keeps, for the pad, the practice and the tools. They have no fights on a record.
#include <algorithm>

#include "base/document/parse.h"
#include "base/text/message.h"
#include "club/state/views.h"
#include "front/site/frame/operations.h"
#include "front/site/frame/responses.h"
#include "front/site/screens/characters.h"
#include "front/site/screens/enrolment.h"
#include "front/site/screens/own_files.h"
#include "front/site/screens/parts.h"
#include "front/studio/opened_file.h"
#include "front/studio/screens.h"
#include "tools/fight_file/fight.h"

namespace sekundant::studio {
namespace {

using namespace web;

Html fighters_of(Visit& visit, const std::vector<club::Character>& everyone, const club::Character& first) {
  const club::Rules rules = club::rules_of(visit.club, first);
  Html rows;
  Html retired;
  Document sheets = Document::list();
  for (const club::Character& one : everyone) {
    if (one.rules != first.rules) continue;
    const bool is_standing = one.status == club::Life::standing;
    (is_standing ? rows : retired).add(list_row(character_address(one.id), one.name, {}));
    if (is_standing) sheets.push(sheet_values(one)["sheet"]);
  }
  const Document file = Document::table({{"rules", first.rules}, {"fighter", sheets}});
  if (!rows.empty())
    rows.add(el("p buttons", {link_to(address_with_rules("/practice", first.rules), message("site.try_fight"),
                                      "button second"),
                              save_button(visit, first.rules + ".json", file.indented_json())}));
  return section(title_of(*rules),
                 rows.add(retired.empty() ? Html() : folded(message("studio.put_away"), {retired})));
}

View fighters_view(Visit& visit, const Html& notes) {
  View view{message("members.characters")};
  view.body.add(page_heading(view.title))
      .add(notes.empty() ? quiet(message("studio.fighters_about")) : notes)
      .add(el("p centred", {link_to("/characters/new", message("site.enrol"), "button")}));
  const std::vector<club::Character> everyone = club::characters(visit.club);
  for (const club::Character& one : everyone) {
    if (std::ranges::find(everyone, one.rules, &club::Character::rules)->id == one.id)
      view.body.add(fighters_of(visit, everyone, one));
  }
  return view;
}

View fighter_view(Visit& visit) {
  const club::Character one = club::character(visit.club, visit.id());
  const club::Rules rules = club::rules_of(visit.club, one);
  const bool is_standing = one.status == club::Life::standing;
  Form edit(visit, character_address(one.id), sheet_values(one));
  Form status(visit, character_address(one.id) + "/status");
  return {
      one.name,
      el("", {page_heading(one.name, link_to("/characters", title_of(*rules))),
              edit.finish_as_edit(
                  {edit.sheet(club::for_character_forms(*rules), "sheet"), button(message("site.save"))}),
              status.finish({status.hidden("status", std::string(id_of(is_standing ? club::Life::retired
                                                                                   : club::Life::standing))),
                             button(message(is_standing ? "studio.remove_fighter" : "studio.return_fighter"),
                                    "plain")})})};
}

Done save_fighter(Visit& visit, const club::Action& action) {
  change_sheet(visit, action);
  return {"/characters"};
}

// A file that was saved here names its rules. A spreadsheet is for those of the page.
std::string rules_for_file(const Visit& visit, std::string_view bytes) try {
  return read_rules_name(parse_document(bytes, visit.text("file")), {});
} catch (const Problem&) {
  return visit.text("rules");
}

http::Response enrol_from_file(Visit& visit) {
  const std::string_view bytes = opened_bytes(visit);
  const Document input = Document::table({{"rules", rules_for_file(visit, bytes)}, {"text", bytes}});
  const Document json = perform(visit, club::action_at("POST /roster"), input).report.json;
  visit.address = "/characters";
  const Text count = message("pad.sheets_read", json["characters"].items().size());
  return page_response(visit, fighters_view(visit, el("div panel", {el("p", {count}), warnings_in(json)})));
}

}  // namespace

void add_fighters(web::Routes& routes) {
  routes.menu({message("members.characters"), "/characters"});
  routes.page("/characters", [](Visit& visit) { return fighters_view(visit, {}); });
  routes.page("/characters/{id}", fighter_view);
  routes.form("POST /characters/{id}", save_fighter, fighter_view);
  routes.form("POST /characters/{id}/status", then_to("/characters"), fighter_view);
  routes.add(upload_route("/characters/open", Lane::changing, enrol_from_file, enrolment_view));
}

}  // namespace sekundant::studio
