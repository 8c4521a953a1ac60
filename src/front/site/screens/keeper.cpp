// The keeper's page: the club's profile, the switch for advice, the audit, and links to his other pages.
#include "base/text/message.h"
#include "front/site/frame/edits.h"
#include "front/site/screens/all.h"
#include "front/site/screens/listings.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/profile_fields.h"

namespace sekundant::web {
namespace {

Document profile_values(const Visit& visit) {
  const club::Profile profile = club::profile(visit.club);
  Document values = profile.document();
  if (!profile.time_zone.id.empty()) values.set("time_zone", profile.time_zone.name().in(visit.language));
  return values;
}

Html profile_form(Visit& visit) {
  Offers games{{"", "—"}};
  for (const club::Rules& rules : club::rule_sets_by_use(visit.club))
    games.push_back({rules->name, title_of(*rules)});
  Form form(visit, "/club", profile_values(visit));
  return form.finish_as_edit(
      {form.text("name", message("members.club_name")), form.area("about", message("members.club_about")),
       club_fields(visit, form), form.select("rules", message("members.chief_game"), games),
       form.text("night_pause", message("timing.night_pause"), message("timing.night_pause_hint")),
       form.text("post_limit", message("members.post_limit"), message("members.post_limit_hint")),
       form.checkbox("several_fights", message("timing.several_fights"),
                     message("timing.several_fights_hint")),
       button(message("site.save"))});
}

Html advice_switch(Visit& visit) {
  const bool gives = club::gives_advice(visit.club);
  Form form(visit, "/advice");
  return section(message("workshop.advice"),
                 form.finish({quiet(message(gives ? "members.advice_is_on" : "members.advice_is_off")),
                              form.hidden("gives", gives ? "false" : "true"),
                              button(message(gives ? "workshop.turn_off" : "workshop.turn_on"), "second")}));
}

View keeper_view(Visit& visit) {
  const std::vector<club::Change> changes = club::audit(visit.club, visit.window());
  View view{message("members.keeper")};
  view.body.add(page_heading(view.title));
  view.body.add(list_row("/invitations", message("joining.invite_players"), message("joining.invite_about")));
  view.body.add(
      list_row("/applications", message("joining.applications"), message("joining.applications_about")));
  view.body.add(list_row("/characters/new", message("site.enrol"), message("site.enrol_about")));
  view.body.add(list_row("/links", message("site.links"), message("site.links_about")));
  view.body.add(list_row("/fights/new", message("site.open_fight"), message("site.open_fight_about")));
  view.body.add(
      list_row("/encounters/new", message("bestiary.encounter"), message("bestiary.encounter_about")));
  view.body.add(list_row("/bestiary", message("bestiary.title"), message("bestiary.about")));
  view.body.add(list_row("/rules", message("site.club_rulings"), message("site.rulings_where")));
  view.body.add(list_row("/editor", message("workshop.editor"), message("workshop.editor_about")));
  view.body.add(list_row("/backup", message("leaving.title"), message("leaving.about")));
  view.body.add(list_row("/guides/keeper", message("site.keeper_guide"), message("site.guide_about")));
  view.body.add(section(message("site.profile"), profile_form(visit), "profile"));
  view.body.add(advice_switch(visit));
  view.body.add(section(message("club.audit"), changes_list(visit, changes), "audit"));
  if (!changes.empty()) view.body.add(older_link(visit, "/keeper", changes.size(), changes.back().id));
  return view;
}

Done save_profile(Visit& visit, const club::Action& action) {
  save_edit(visit, action, [&] { return changes_in(visit, profile_values(visit)); });
  return {"/"};
}

}  // namespace

void add_keeper(Routes& routes) {
  routes.menu({message("members.keeper"), "/keeper", Access::keeper});
  routes.page("/keeper", keeper_view, Access::keeper);
  routes.form("POST /club", save_profile, keeper_view);
  routes.form("POST /advice", then_to("/keeper"), {});
}

}  // namespace sekundant::web
