#include "front/site/screens/enrolment.h"

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "club/state/views.h"
#include "front/site/frame/input.h"
#include "front/site/frame/operations.h"
#include "front/site/screens/all.h"
#include "front/site/screens/choosers.h"
#include "front/site/screens/listings.h"
#include "front/site/screens/own_files.h"
#include "front/site/screens/parts.h"
#include "tools/fight_file/fight.h"
#include "tools/proof/crypto.h"

namespace sekundant::web {
namespace {

std::string roster_digest(const Visit& visit) { return proof::sha256(trim(visit.text("text"))); }

Html roster_form(Visit& visit, const Program& program, bool was_previewed) {
  Form form(visit, "/roster", was_previewed ? visit.input : Document());
  const Html preview =
      named_button(message("site.preview"), "preview", "true", was_previewed ? "second" : "");
  return form.finish(
      {form.hidden("rules", program.name),
       was_previewed ? form.hidden("checked", roster_digest(visit)) : Html(), roster_area(form, program),
       el("p buttons", {was_previewed ? button(message("site.enrol_all")) : Html(), preview})});
}

Done to_the_enrolled(const Document& json) {
  const std::vector<Document>& all = json["characters"].items();
  return {all.size() == 1 ? character_address(all[0]["id"].whole()) : "/characters"};
}

Done enrol_sheets(Visit& visit, const club::Action& action) {
  return to_the_enrolled(perform(visit, action, with_list(visit.input, "fighter")).report.json);
}

Done enrol_roster(Visit& visit, const club::Action& action) {
  // Only the preview shows warnings, so a roster that was edited after it is shown again.
  const bool is_unseen =
      !visit.is_set("preview") && visit.has("checked") && visit.text("checked") != roster_digest(visit);
  if (is_unseen) visit.input.set("preview", "true");
  const Document json = send_form(visit, action);
  if (!visit.is_set("preview")) return to_the_enrolled(json);
  const club::Rules rules = chosen_rules(visit);
  Html notes;
  if (is_unseen) notes.add(el("p outcome", {message("site.roster_changed")}));
  notes.add(warnings_in(json));
  std::vector<Sheet> sheets;
  const Program program = for_characters(*rules);
  for (const Document& table : json["understood"].items()) sheets.push_back(read_sheet(program, table));
  return {.view = View{message("site.enrol"),
                       el("", {page_heading(message("site.enrol"), title_of(*rules)),
                               el("p", {message("site.roster_read")}), notes, sheet_cards(*rules, sheets),
                               roster_form(visit, *rules, true)})}};
}

}  // namespace

View enrolment_view(Visit& visit) {
  const club::Rules rules = chosen_rules(visit);
  Form form(visit, "/characters");
  View view{message("site.enrol")};
  view.body.add(page_heading(view.title)).add(rules_picker(visit, "/characters/new", *rules));
  view.body.add(section(message("site.by_form"),
                        form.finish({form.hidden("rules", rules->name),
                                     form.sheet(club::for_character_forms(*rules), "fighter.0"),
                                     button(message("site.enrol_one"))})));
  view.body.add(section(message("site.by_roster"), roster_form(visit, *rules, false)));
  view.body.add(open_form(visit, "/characters/open", message("studio.roster_file_hint"), rules->name));
  return view;
}

void add_enrolment(Routes& routes) {
  routes.page("/characters/new", enrolment_view, Access::keeper);
  routes.form("POST /characters", enrol_sheets, enrolment_view);
  routes.form("POST /roster", enrol_roster, enrolment_view);
}

}  // namespace sekundant::web
