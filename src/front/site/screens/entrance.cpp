// Trades a personal link for a cookie, and back. A link's secret follows "#", which a browser sends to no
// server, so it can reach no log and no Referer; the page's script posts it.
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "front/site/frame/cookies.h"
#include "front/site/frame/responses.h"
#include "front/site/mount.h"
#include "front/site/screens/all.h"
#include "front/site/screens/parts.h"
#include "tools/proof/crypto.h"

namespace sekundant::web {
namespace {

View entrance_view(Visit& visit) {
  Form form(visit, "/enter");
  const Text title = message(visit.club.is_lobby() ? "hosting.hosts_entrance" : "site.enter");
  Html roles;
  for (const DemoLink& role : visit.is_demo() ? visit.site.options.demo_links : std::vector<DemoLink>()) {
    Form own(visit, "/enter", {}, role.secret);
    roles.add(
        own.finish({own.hidden("link", role.secret), own.hidden("replace", "true"), button(role.label)}));
  }
  return {
      title,
      el("",
         {page_heading(title), roles.empty() ? Html() : el("div buttons centred", {roles}),
          el("p", {message(visit.club.is_lobby() ? "hosting.entrance_about" : "site.enter_about")}),
          form.finish({form.text("link", message("site.your_link")), button(message("site.enter_button"))})
              .with("id", "entrance")})};
}

http::Response to_front_with(const std::string& cookie) {
  http::Response response = redirect("/");
  response.headers.emplace_back("Set-Cookie", cookie);
  return response;
}

// A browser holds one link, and the one that it has may be saved nowhere else.
View replacement_question(Visit& visit, const club::Link& wanted, const std::string& secret) {
  Form form(visit, "/enter");
  const Text title = message("site.replace_link_title");
  return {
      title,
      el("", {page_heading(title),
              el("p", {message("site.replace_link", holder_of(visit.club, visit.link->id),
                               holder_of(visit.club, wanted.id))}),
              visit.is_keeper() ? el("p", {message("site.replace_keepers_link")}) : Html(),
              form.finish({form.hidden("link", secret), form.hidden("replace", "true"),
                           el("p buttons", {link_to("/", message("site.keep_link"), "button"),
                                            button(message("site.enter_as", holder_of(visit.club, wanted.id)),
                                                   "second")})})})};
}

// A player may paste his link on the host's own page. Empty unless it is that of a club here.
std::string entrance_named_in(const Visit& visit, const std::string& typed) {
  const std::optional<http::Url> url = visit.club.is_lobby() ? http::parse_url(trim(typed)) : std::nullopt;
  if (!url || !proof::is_hex(club::secret_in(typed))) return {};
  http::Request request{.target = url->path};
  return unmount(request).empty() ? ""
                                  : club::link_address(request.base, std::string(club::secret_in(typed)));
}

http::Response enter(Visit& visit) {
  const std::string typed = visit.input.take("link").text();
  const std::string secret(club::secret_in(typed));
  const auto link = club::link_by_secret(visit.club, secret);
  if (const std::string own = link ? "" : entrance_named_in(visit, typed); !own.empty()) return redirect(own);
  if (!link) throw Problem(message("members.bad_link"), Problem::Kind::bad_input, "link");
  if (visit.link && visit.link->id != link->id && !visit.is_set("replace"))
    return page_response(visit, replacement_question(visit, *link, secret));
  if (!link->is_saved) club::note_saved(visit.club, link->id, true);
  return to_front_with(sign_in(visit, secret));
}

// One who has not saved his link would have no way back.
http::Response sign_out(Visit& visit) {
  if (visit.link->is_saved || visit.is_set("anyway")) {
    club::close_session(visit.club, visit.session);
    return to_front_with(cookie_header(visit, session_cookie_name(visit.club), ""));
  }
  Form form(visit, "/leave");
  const Text title = message("joining.unsaved");
  return page_response(
      visit,
      {title, el("", {page_heading(title), el("p", {message("joining.unsaved_leaving")}),
                      form.finish({form.hidden("anyway", "true"),
                                   el("p buttons", {link_to("/me", message("joining.save_link"), "button"),
                                                    button(message("joining.leave_anyway"), "second")})})})});
}

}  // namespace

void add_entrance(Routes& routes) {
  routes.page("/enter", entrance_view, Access::anyone, Exemption::all);
  routes.add({"POST", {"/enter", Access::anyone, Exemption::all}, Lane::changing, enter, entrance_view});
  routes.add({"POST", {"/leave", Access::player, Exemption::all}, Lane::changing, sign_out});
}

}  // namespace sekundant::web
