// The host's pages: his clubs, their quotas, and the backup of them all.
#include "base/text/message.h"
#include "club/hosting/registry.h"
#include "club/state/views.h"
#include "front/site/frame/operations.h"
#include "front/site/screens/all.h"
#include "front/site/screens/club_list.h"
#include "front/site/screens/invitations.h"
#include "front/site/screens/listings.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/profile_fields.h"
#include "front/site/screens/sharing.h"

namespace sekundant::web {
namespace {

std::string hosted_club_address(const std::string& club) { return "/host/clubs/" + club; }

Text size_and_use(Visit& visit, const club::Tenancy& one) {
  return join({one.path(), club::size_in_words(club::club_bytes(visit.club, one.address), one.quotas),
               message("hosting.used_on", local_date(one.used, visit.profile.time_zone))},
              " · ");
}

Html quotas_form(Visit& visit) {
  Form form(visit, "/host/quotas", club::document_of(club::quotas(visit.club)));
  return form.finish_folded(
      message("hosting.quotas"),
      {form.text("mebibytes", message("hosting.quota.mebibytes")),
       form.text("calculation_seconds", message("hosting.quota.calculation_seconds")),
       form.text("requests", message("hosting.quota.requests")),
       form.text("clubs", message("hosting.quota.clubs")), button(message("site.save"))});
}

Html front_page_form(Visit& visit) {
  Form form(visit, "/club", visit.profile.document());
  return form.finish_folded(
      message("hosting.front_page"),
      {form.text("name", message("hosting.server_name")),
       form.area("about", message("hosting.from_host"), message("hosting.about_hint"), 4),
       language_field(form), button(message("site.save"))});
}

View host_view(Visit& visit) {
  const std::vector<club::Change> changes = club::audit(visit.club, visit.window());
  Form backup(visit, "/host/backup");
  View view{message("hosting.host")};
  view.body.add(page_heading(view.title, message("hosting.club_count", club::count_clubs(visit.club))))
      .add(list_row("/invitations", message("hosting.invitations"),
                    message(club::is_founding_open(visit.club) ? "hosting.founding_is_open"
                                                               : "hosting.founding_by_invitation")))
      .add(front_page_form(visit))
      .add(quotas_form(visit))
      .add(backup.finish_folded(message("site.backup"), {el("p", {message("hosting.backup_about")}),
                                                         button(message("hosting.back_up"), "second")}))
      .add(club_list(visit, "/host", false,
                     [&](const club::Tenancy& one) {
                       return list_row(hosted_club_address(one.address), listed_name(one),
                                       size_and_use(visit, one), club::state_in_words(one));
                     }))
      .add(section(message("club.audit"), changes_list(visit, changes), "audit"));
  if (!changes.empty()) view.body.add(older_link(visit, "/host", changes.size(), changes.back().id));
  return view;
}

View hosted_club_view(Visit& visit) {
  const club::Tenancy one = club::tenancy_at(visit.club, visit.part);
  const std::string address = hosted_club_address(one.address);
  const auto drawer = [](Form& form, const Text& title, std::vector<Html> content) {
    content.push_back(button(title, "second"));
    return form.finish_folded(title, std::move(content));
  };
  Form keeper(visit, address + "/keeper");
  Form suspend(visit, address + "/suspend");
  Form resize(visit, address + "/resize", Document::table({{"mebibytes", one.quotas.mebibytes}}));
  Form remove(visit, address + "/remove");
  View view{listed_name(one)};
  view.body.add(page_heading(view.title, link_to("/host", message("hosting.host"))))
      .add(list_row(one.path() + "/", message("joining.to_club"), size_and_use(visit, one),
                    club::state_in_words(one)))
      .add(one.suspension ? Form(visit, address + "/resume")
                                .finish({quiet(*one.suspension), button(message("hosting.resume"))})
                          : drawer(suspend, message("hosting.suspend"),
                                   {quiet(message("hosting.suspend_about")),
                                    suspend.text("reason", message("hosting.reason"))}))
      .add(drawer(keeper, message("hosting.keeper_link"),
                  {quiet(message("hosting.keeper_link_about")),
                   keeper.text("keeper", message("members.keepers_name")),
                   keeper.checkbox("replace", message("hosting.replace_keepers"))}))
      .add(drawer(
          resize, message("hosting.resize"),
          {resize.text("mebibytes", message("hosting.quota.mebibytes"), message("hosting.resize_hint"))}))
      .add(drawer(remove, message("hosting.remove"), {quiet(message("hosting.remove_about"))}));
  return view;
}

Done back_to_club(Visit& visit, const club::Action& action) {
  return {hosted_club_address(send_form(visit, action)["address"].text())};
}

Done page_under_host(const Text& title, Html content) {
  return {.view = View{title, el("", {page_heading(title, link_to("/host", message("hosting.host"))),
                                      std::move(content)})}};
}

Done show_keepers_link(Visit& visit, const club::Action& action) {
  const std::string address = send_form(visit, action)["url"].text();
  return page_under_host(
      message("hosting.keeper_link"),
      el("", {el("p", {message("members.link_once")}), secret_box(message("site.copy_link"), address)}));
}

Done report_backup(Visit& visit, const club::Action& action) {
  return page_under_host(
      message("site.backup"),
      html_of(page_from(visit, action.signature.route, visit.input).page.blocks, visit.language));
}

}  // namespace

void add_host(Routes& routes) {
  routes.menu({message("hosting.host"), "/host", Access::keeper});
  routes.page("/host", host_view, Access::keeper);
  routes.page("/host/clubs/{name}", hosted_club_view, Access::keeper);
  add_invitations(routes);
  routes.form("POST /club", then_to("/"), host_view);
  routes.form("POST /host/quotas", then_to("/host"), host_view);
  routes.form("POST /host/backup", report_backup, host_view);
  for (const std::string verb : {"suspend", "resume", "resize"})
    routes.form("POST /host/clubs/{name}/" + verb, back_to_club, hosted_club_view);
  routes.form("POST /host/clubs/{name}/keeper", show_keepers_link, hosted_club_view);
  routes.form("POST /host/clubs/{name}/remove", then_to("/host#audit"), hosted_club_view);
}

}  // namespace sekundant::web
