// Where an invitation leads: a newcomer gives his name, and is signed in to send his character.
#include "base/text/message.h"
#include "front/site/frame/cookies.h"
#include "front/site/frame/operations.h"
#include "front/site/screens/all.h"
#include "front/site/screens/invitations.h"
#include "front/site/screens/parts.h"

namespace sekundant::web {
namespace {

View join_view(Visit& visit) {
  View view{message("joining.join"), {}, message("joining.join_about")};
  view.body.add(page_heading(view.title));
  if (visit.link) {
    view.body.add(el("p", {message("joining.already_in", holder_of(visit.club, visit.link->id))}))
        .add(el("p buttons", {link_to("/applications/new", message("joining.new_character"), "button"),
                              link_to(visit.is_member() ? "/" : "/applications", message("joining.to_club"),
                                      "button second")}));
    return view;
  }
  Form form(visit, "/join");
  view.body.add(el("p", {view.description}))
      .add(form.finish({invitation_field(form, message("joining.invitation_hint")),
                        form.text("name", message("joining.your_name"), message("joining.your_name_hint")),
                        button(message("joining.next"))}))
      .add(el("p dim", {message("joining.been_here"), " ", link_to("/enter", message("site.enter"))}));
  return view;
}

Done join_and_enter(Visit& visit, const club::Action& action) {
  // A browser holds one link, and the one that it has may be saved nowhere else.
  if (visit.link) return {"/join"};
  return {.next = "/applications/new", .cookie = sign_in(visit, send_form(visit, action)["secret"].text())};
}

}  // namespace

void add_joining(Routes& routes) {
  add_invitations(routes);
  routes.page("/join", join_view, Access::anyone, Exemption::joining);
  routes.form("POST /join", join_and_enter, join_view);
}

}  // namespace sekundant::web
