// The keeper takes his club away, puts a backup in its place, or deletes it.
#include "base/text/message.h"
#include "club/state/deletion.h"
#include "club/state/views.h"
#include "front/site/frame/cookies.h"
#include "front/site/frame/operations.h"
#include "front/site/screens/all.h"
#include "front/site/screens/own_link.h"
#include "front/site/screens/parts.h"

namespace sekundant::web {
namespace {

Html restore_form(Visit& visit) {
  Form form(visit, "/restore");
  const Html agreement = form.checkbox("discard_newer", message("leaving.agree"));
  return folded(message("leaving.restore"),
                {form.finish_with_upload({el("p", {message("leaving.restore_about")}),
                                          form.upload("file", message("leaving.file")), agreement,
                                          button(message("leaving.restore_button"), "second")})},
                form.has_failed());
}

Html deletion_form(Visit& visit, const club::Tenancy& tenancy) {
  if (tenancy.listing.deleted_at) return Form(visit, "/club/keep").finish({button(message("leaving.keep"))});
  Form form(visit, "/club/delete");
  return form.finish_folded(message("leaving.delete"),
                            {el("p", {message("leaving.delete_about", club::days_until_deletion)}),
                             form.text("address", message("leaving.type_address", tenancy.address)),
                             button(message("leaving.delete"), "second")});
}

View backup_view(Visit& visit) {
  const club::Tenancy* tenancy = visit.club.tenancy();
  const Text why_closed = club::why_closed(visit.club);
  View view{message("leaving.title")};
  view.body.add(page_heading(view.title));
  if (!why_closed.empty()) view.body.add(el("p panel turn", {why_closed}));
  view.body.add(Form(visit, "/backup")
                    .finish({el("p", {message("leaving.take_away")}), el("p", {message("site.backup_about")}),
                             button(message("site.download_backup"))}));
  if (why_closed.empty()) view.body.add(restore_form(visit));
  if (tenancy == nullptr) return view;
  view.body.add(deletion_form(visit, *tenancy))
      .add(section(
          message("hosting.quotas"),
          el("",
             {el("p", {message("leaving.takes", club::size_in_words(visit.club.bytes(), tenancy->quotas))}),
              quiet(club::quotas_in_words(tenancy->quotas))})));
  return view;
}

Done restore_uploaded(Visit& visit, const club::Action& action) {
  const Document json = send_form(visit, action);
  Done done;
  if (!json["link"].is_null()) done.cookie = sign_in(visit, json["link"]["secret"].text());
  visit.profile = club::profile(visit.club);
  const Text title = message("leaving.restored");
  done.view =
      View{title, el("", {page_heading(title), el("p", {json["restore"]["text"].text()}),
                          el("p", {message("leaving.press_ready")}), warnings_in(json),
                          json["link"].is_null() ? Html()
                                                 : el("", {el("p outcome", {message("leaving.link_is_new")}),
                                                           unsaved_link_row(visit)}),
                          centred_button("/", message("joining.to_club"))})};
  return done;
}

}  // namespace

void add_backup(Routes& routes) {
  routes.page("/backup", backup_view, Access::keeper, Exemption::all);
  const club::Action& download = club::action_at("POST /backup");
  routes.add({"POST", endpoint_of(download), Lane::reading,
              [&download](Visit& visit) { return response_with(visit, perform(visit, download, {})); }});
  routes.form("POST /restore", restore_uploaded, backup_view);
  routes.form("POST /club/delete", then_to("/backup"), backup_view);
  routes.form("POST /club/keep", then_to("/"), backup_view);
}

}  // namespace sekundant::web
