#include "front/site/screens/first_run.h"

#include "base/text/message.h"
#include "club/state/invitations.h"
#include "front/site/frame/operations.h"
#include "front/site/frame/responses.h"
#include "front/site/screens/all.h"
#include "front/site/screens/invitations.h"
#include "front/site/screens/own_link.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/profile_fields.h"

namespace sekundant::web {
namespace {

Html naming_form(Visit& visit) {
  Form form(visit, "/start", visit.profile.document().set("language", code_of(visit.language)));
  return form.finish({form.text("name", message("members.club_name")), club_fields(visit, form),
                      form.hidden("device_zone", ""), button(message("joining.next"))});
}

Html choice_of_game(Visit& visit) {
  Offers games;
  for (const club::Rules& rules : club::rule_sets_by_use(visit.club))
    games.push_back({rules->name, title_of(*rules), about_rules(*rules)});
  const bool has_own = !club::own_rule_names(visit.club).empty();
  Form form(visit, "/start");
  return el("", {el("p", {message("joining.rules_about")}),
                 has_own ? Html()
                         : arrow_row("/new-rules", message("workshop.own_rules"),
                                     message("joining.own_rules_about")),
                 form.finish({form.radios("rules", message("members.chief_game"), games),
                              el("p sticky", {button(message("joining.next"))})})});
}

View start_view(Visit& visit) {
  const auto view = [](SetupStep step, const Text& title, Html body) {
    return View{title, el("", {step_heading(step, title), std::move(body)})};
  };
  switch (next_step(visit)) {
    case SetupStep::name: return view(SetupStep::name, message("site.step_name"), naming_form(visit));
    case SetupStep::own_link:
      return view(SetupStep::own_link, message("joining.save_link"), show_link_form(visit));
    case SetupStep::rules:
      return view(SetupStep::rules, message("joining.choose_rules"), choice_of_game(visit));
    case SetupStep::players:
    case SetupStep::none: break;
  }
  return view(SetupStep::players, message("joining.invite_players"), invitation_to_share(visit));
}

// The last step shows an invitation, so it is made with the one before.
http::Response save_step(Visit& visit) {
  if (!visit.input["name"].is_null()) input_at("name").blame([&] { return typed_name(visit.text("name")); });
  visit.club.transaction([&] {
    perform(visit, club::action_at("POST /club"), with_device_zone(visit));
    if (visit.has("rules") && club::invitations(visit.club).empty())
      perform(visit, club::action_at("POST /invitations"), Document::table());
  });
  return redirect("/start");
}

}  // namespace

SetupStep next_step(Visit& visit) {
  if (visit.profile.name.empty()) return SetupStep::name;
  if (!visit.link->is_saved) return SetupStep::own_link;
  if (!club::characters(visit.club, 1).empty()) return SetupStep::none;
  return visit.profile.rules.empty() ? SetupStep::rules : SetupStep::players;
}

Html step_heading(SetupStep step, const Text& title) {
  return page_heading(title,
                      message("joining.step", static_cast<int>(step) + 1, static_cast<int>(SetupStep::none)));
}

void add_first_run(Routes& routes) {
  routes.page("/start", start_view, Access::keeper);
  routes.add({"POST", {"/start", Access::keeper}, Lane::changing, save_step, start_view});
}

}  // namespace sekundant::web
