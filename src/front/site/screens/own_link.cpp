#include "front/site/screens/own_link.h"

#include "base/text/message.h"
#include "front/site/frame/cookies.h"
#include "front/site/frame/operations.h"
#include "front/site/frame/responses.h"
#include "front/site/screens/all.h"
#include "front/site/screens/first_run.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/sharing.h"

namespace sekundant::web {
namespace {

Html paste_back_form(Visit& visit) {
  Form form(visit, "/me/saved");
  return form.finish({form.text("link", message("joining.paste_back"), message("joining.paste_back_hint")),
                      button(message("joining.have_saved"))});
}

Html bots_section(const Visit& visit) {
  if (!visit.site.options.bots || visit.club.is_lobby()) return {};
  return arrow_row("/bots", message("chat.site_notices"), message("chat.site_about"));
}

View own_view(Visit& visit) {
  Form form(visit, "/me/link", {}, "replace");
  const Text title = message("site.your_link");
  View view{title, el("", {page_heading(title, holder_of(visit.club, visit.link->id)), show_link_form(visit),
                           bots_section(visit)})};
  view.body.add(folded(message("joining.leaked"),
                       {form.finish({quiet(message("joining.leaked_about")), form.hidden("replace", "true"),
                                     button(message("joining.replace_link"), "second")})}));
  return view;
}

Done show_link(Visit& visit, const club::Action& action) {
  const Document issued = send_form(visit, action);
  Done done;
  // This browser was signed out with the rest.
  if (visit.is_set("replace")) done.cookie = sign_in(visit, issued["secret"].text());
  const Text title = message("site.your_link");
  done.view = View{
      title,
      el("",
         {page_heading(title),
          el("p", {message(visit.link->is_saved ? "joining.open_elsewhere" : "joining.keep_it_safe")}),
          secret_box(message("site.copy_link"), issued["url"].text()),
          visit.link->is_saved ? el("p", {link_to("/", message("site.to_front"))}) : paste_back_form(visit),
          visit.link->is_saved ? bots_section(visit) : Html()})};
  return done;
}

View unsaved_view(Visit& visit) {
  const Text title = message("site.your_link");
  return {title, el("", {page_heading(title), paste_back_form(visit), show_link_form(visit)})};
}

http::Response confirm_saved(Visit& visit) {
  const std::string typed = visit.input.take("link").text();
  const std::optional<club::Link> link = club::link_by_secret(visit.club, club::secret_in(typed));
  if (!link || link->id != visit.link->id)
    throw Problem(message("joining.not_that_link"), Problem::Kind::bad_input, "link");
  club::note_saved(visit.club, link->id, visit.link->is_saved = true);
  if (visit.is_keeper() && next_step(visit) != SetupStep::none) return redirect("/start");
  return redirect(visit.is_member() ? "/" : "/applications");
}

}  // namespace

Html show_link_form(Visit& visit) {
  return Form(visit, "/me/link")
      .finish({el("p", {message("joining.why_link")}), button(message("joining.show_link"))});
}

Html unsaved_link_row(const Visit& visit) {
  if (!visit.link || visit.link->is_saved) return {};
  return el("div panel turn",
            {arrow_row("/me", message("joining.save_link"), message("joining.unsaved_about"))});
}

void add_own_link(Routes& routes) {
  routes.page("/me", own_view, Access::player, Exemption::all);
  routes.form("POST /me/link", show_link, own_view);
  routes.add(
      {"POST", {"/me/saved", Access::player, Exemption::all}, Lane::changing, confirm_saved, unsaved_view});
}

}  // namespace sekundant::web
