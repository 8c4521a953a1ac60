#include "front/site/screens/invitations.h"

#include "base/text/message.h"
#include "club/state/invitations.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/sharing.h"

namespace sekundant::web {
namespace {

Html invitation_box(Visit& visit, const club::Invitation& one) {
  return secret_box(message("joining.copy_invitation"),
                    club::invitation_address(visit.club, visit.root(), one),
                    "invitation-" + std::to_string(one.id));
}

Html invitation_panel(Visit& visit, const club::Invitation& one) {
  std::vector<Text> facts{message("joining.issued_at", moment_in_words(one.issued, visit.profile.time_zone))};
  if (one.uses) facts.push_back(message("joining.uses_left", *one.uses));
  Form form(visit, "/invitations/" + std::to_string(one.id) + "/revoke");
  const Html revoke =
      form.finish({visit.club.is_lobby() ? Html() : form.checkbox("dismiss", message("joining.dismiss")),
                   button(message("joining.revoke_invitation"), "second")});
  return el("div panel",
            {one.note.empty() ? Html() : el("p", {el("strong", {one.note})}), invitation_box(visit, one),
             quiet(join(facts, " · ")),
             visit.club.is_lobby() ? revoke : folded(message("joining.revoke_invitation"), {revoke})});
}

Html invitation_form(Visit& visit) {
  Form form(visit, "/invitations");
  const Html terms = el("div grid", {form.text("note", message("joining.note")),
                                     form.text("uses", message("joining.uses"), {},
                                               visit.club.is_lobby() ? "1" : message("site.no_limit"))});
  return form.finish({terms, form.request_name(), button(message("joining.new_invitation"))});
}

View invitations_view(Visit& visit) {
  const bool is_lobby = visit.club.is_lobby();
  View view{message(is_lobby ? "hosting.invitations" : "joining.invite_players")};
  view.body.add(page_heading(view.title))
      .add(el("p", {message(is_lobby ? "hosting.invitations_how" : "joining.invitation_how")}));
  const std::vector<club::Invitation> all = club::invitations(visit.club);
  if (is_lobby || all.empty()) view.body.add(invitation_form(visit));
  for (const club::Invitation& one : all) view.body.add(invitation_panel(visit, one));
  if (!is_lobby && !all.empty())
    view.body.add(
        folded(message("joining.another_invitation"), {invitation_form(visit)}, visit.failure.has_value()));
  return view;
}

}  // namespace

Html invitation_to_share(Visit& visit) {
  const std::vector<club::Invitation> all = club::invitations(visit.club);
  return el("", {el("p", {message("joining.invitation_how")}),
                 all.empty() ? invitation_form(visit) : invitation_box(visit, all.front()),
                 el("p buttons", {link_to("/", message("joining.to_club"), "button")}),
                 el("p dim",
                    {message("joining.or_enrol"), " ", link_to("/characters/new", message("site.enrol"))})});
}

void add_invitations(Routes& routes) {
  routes.page("/invitations", invitations_view, Access::keeper);
  routes.form("POST /invitations", then_to("/invitations"), invitations_view);
  routes.form("POST /invitations/{id}/revoke", then_to("/invitations"), invitations_view);
}

}  // namespace sekundant::web
