// A keeper founds his club on a host's server, or brings it as a backup.
#include "base/text/message.h"
#include "club/hosting/club_files.h"
#include "club/hosting/registry.h"
#include "club/state/views.h"
#include "front/site/frame/cookies.h"
#include "front/site/frame/operations.h"
#include "front/site/screens/all.h"
#include "front/site/screens/club_list.h"
#include "front/site/screens/first_run.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/profile_fields.h"

namespace sekundant::web {
namespace {

Html hosts_invitation(Visit& visit, Form& form) {
  if (visit.is_host() || club::is_founding_open(visit.club)) return {};
  return invitation_field(form, message("hosting.invitation_hint") + " " + visit.profile.about);
}

Html founder_field(Form& form) {
  return form.text("keeper", message("joining.your_name"), message("joining.your_name_hint"));
}

Html address_field(const Visit& visit, Form& form) {
  return folded(message("hosting.choose_address"),
                {form.text("address", message("hosting.address"),
                           message("hosting.address_hint") + " " + visit.origin() + "/c/…")},
                form.is_blamed("address") || !form.value("address").text().empty());
}

Html terms_of_host(Visit& visit) {
  return el("p", {el("small",
                     {club::quotas_in_words(club::quotas(visit.club)), " ", message("hosting.can_leave")})});
}

View founding_view(Visit& visit) {
  Form form(visit, "/clubs", Document::table({{"language", code_of(visit.language)}}));
  View view{message("hosting.found"), {}, message("hosting.what_it_is")};
  view.body
      .add(step_heading(SetupStep::name, view.title))
      // He may have come back here from the club that he has just founded.
      .add(own_clubs_panel())
      .add(form.finish({hosts_invitation(visit, form), form.text("name", message("members.club_name")),
                        founder_field(form), club_fields(visit, form), form.hidden("device_zone", ""),
                        address_field(visit, form), button(message("hosting.found"))}))
      .add(terms_of_host(visit))
      .add(arrow_row("/bring", message("hosting.bring"), message("hosting.bring_about")));
  return view;
}

View bringing_view(Visit& visit) {
  Form form(visit, "/clubs/upload");
  View view{message("hosting.bring")};
  view.body.add(page_heading(view.title))
      .add(el("p", {message("hosting.bring_how")}))
      .add(form.finish_with_upload({hosts_invitation(visit, form),
                                    form.upload("file", message("leaving.file")), founder_field(form),
                                    address_field(visit, form), button(message("hosting.bring"))}))
      .add(terms_of_host(visit));
  return view;
}

Done found_and_enter(Visit& visit, const club::Action& action) {
  const Document founded = perform(visit, action, with_device_zone(visit)).report.json;
  const club::Tenancy tenancy = club::tenancy_at(visit.club, founded["address"].text());
  club::Club club = club::open_tenant(visit.club, tenancy);
  Visit there{visit.site, club, visit.request};
  return {.next = tenancy.path() + "/start", .cookie = sign_in(there, founded["secret"].text())};
}

}  // namespace

void add_founding(Routes& routes) {
  routes.page("/found", founding_view);
  routes.page("/bring", bringing_view);
  routes.form("POST /clubs", found_and_enter, founding_view);
  routes.form("POST /clubs/upload", found_and_enter, bringing_view);
}

}  // namespace sekundant::web
