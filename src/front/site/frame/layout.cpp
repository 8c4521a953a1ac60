// The layout that every page has: its head, the menu and the foot.
#include "base/text/message.h"
#include "front/site/frame/assets.h"
#include "front/site/frame/form.h"
#include "front/site/frame/input.h"
#include "front/site/frame/responses.h"
#include "front/site/frame/routes.h"

namespace sekundant::web {
namespace {

Html meta(std::string_view kind, std::string_view name, const Text& content) {
  return el("meta").with(kind, name).with("content", content);
}

// The same on every page, so it is made once.
const Html& constant_head() {
  static const Html head = Html::trusted(
      el("", {el("meta").with("charset", "utf-8"),
              meta("name", "viewport", "width=device-width, initial-scale=1"),
              meta("name", "theme-color", "#1d2b25"), meta("property", "og:type", "article"),
              el("link").with("rel", "icon").with("href", asset_address("emblem.svg")),
              stylesheet_tag("page.css"), stylesheet_tag("site.css"), stylesheet_tag("forms.css"),
              script_tag("club.js"), script_tag("site.js"), script_tag("forms.js"), script_tag("drafts.js"),
              script_tag("live.js"), script_tag("memory.js"), script_tag("verify.js")})
          .render(Language::en));
  return head;
}

Html page_head(const Visit& visit, const View& view) {
  const Text name = visit.club_name();
  const Text title = view.title.empty() ? name : view.title;
  Html head = el("head", {constant_head(), el("title", {view.title.empty() ? name : title + " · " + name}),
                          meta("property", "og:title", title), meta("property", "og:site_name", name)});
  if (visit.club.tenancy() != nullptr && visit.profile.visibility != club::Visibility::listed)
    head.add(meta("name", "robots", "noindex"));
  if (visit.is_published()) head.add(meta("http-equiv", "Content-Security-Policy", content_policy));
  if (!view.description.empty())
    head.add(meta("name", "description", view.description))
        .add(meta("property", "og:description", view.description));
  if (const std::string origin = visit.origin(); !origin.empty()) {
    head.add(meta("property", "og:url", visit.root() + std::string(visit.request.path())));
    head.add(meta("property", "og:image", origin + "/assets/card.png"));
  }
  return head;
}

Html masthead(const Visit& visit) {
  const bool is_admitted = visit.is_published() || !club::refusal_to(visit.club, visit.asker());
  Html items = el("ul");
  for (const MenuItem& item : visit.routes().menu()) {
    if (visit.asker().access() < item.access || !is_admitted) continue;
    if (item.takes_input && visit.is_published()) continue;
    const bool is_current = visit.request.path().starts_with(item.path);
    items.add(el("li", {link_to(item.path, item.label).with_if(is_current, "aria-current", "true")}));
  }
  const Html emblem = el("img")
                          .with("src", asset_address("emblem.svg"))
                          .with("alt", "")
                          .with("width", "44")
                          .with("height", "44");
  return el("header masthead", {link_to("/", el("", {emblem, el("span", {visit.club_name()})}), "brand"),
                                el("nav", {std::move(items)})});
}

Html language_links(const Visit& visit) {
  // Only the query is given, so that no path can make this a link to another host.
  const bool can_return = visit.request.method != "POST";
  std::string here = can_return ? "?" : "/?";
  // The studio's addresses are fragments, where a query cannot stand alone.
  if (can_return && visit.is_studio()) here.insert(0, visit.request.path());
  // A run's answer is shown at the run's own address, in the one language that it was made in.
  if (visit.run != nullptr && !visit.run->fight.empty()) here = "/fights/" + visit.run->fight + "/advice?";
  for (const auto& [key, value] : http::decode_form(can_return ? visit.request.query() : "")) {
    if (key != "lang") here += http::percent_encoded(key) + "=" + http::percent_encoded(value) + "&";
  }
  if (!visit.address.empty())
    here = visit.address + (visit.address.find('?') == std::string::npos ? "?" : "&");
  const Text names = message("site.own_language");
  Html links = el("p choices");
  for (const Language language : languages) {
    const std::string address = here + "lang=" + std::string(code_of(language));
    links.add(link_to(address, names.in(language))
                  .with("lang", code_of(language))
                  .with("rel", "nofollow")
                  .with_if(language == visit.language, "aria-current", "true"));
  }
  return links;
}

Html page_foot(Visit& visit) {
  Html foot = el("footer");
  if (visit.is_studio()) {
    return foot
        .add(el("p choices", {link_to("/guides/studio", message("studio.guide")),
                              link_to("/new-rules", message("workshop.own_rules"))}))
        .add(language_links(visit));
  }
  if (visit.link) {
    const Html who = link_to("/me", message("site.signed_in", holder_of(visit.club, visit.link->id)));
    foot.add(Form(visit, "/leave").finish({who, button(message("site.leave"), "plain")}));
  } else if (!visit.is_published()) {
    foot.add(el(
        "p", {link_to("/enter", message(visit.club.is_lobby() ? "hosting.hosts_entrance" : "site.enter"))}));
  }
  if (!visit.is_published()) {
    foot.add(el("p choices", {link_to("/guides/player", message("site.player_guide")),
                              link_to("/guides/keeper", message("site.keeper_guide")),
                              visit.site.options.bots ? link_to("/bots", message("chat.site_bots")) : Html(),
                              link_to("/new-rules", message("workshop.own_rules"))}));
    foot.add(language_links(visit));
  }
  // With the origin, since a bare "/" would lead to the club's own first page.
  const bool is_tenant = visit.club.tenancy() != nullptr;
  foot.add(el("p", {message("site.colophon"),
                    is_tenant ? el("", {" · ", link_to(visit.origin() + "/", message("hosting.all_clubs"))})
                              : Html()}));
  return foot;
}

// What its author wrote in a form that is no longer on the page.
Html unsent_words(const Visit& visit) {
  Html boxes;
  for (const char* name : {"move.description", "words", "move.reason", "reason"}) {
    const std::string& text = value_by_path(visit.input, name).text();
    if (text.empty()) continue;
    boxes.add(el("div field unsent",
                 {el("label", {el("span", {message("site.unsent_words")}),
                               el("textarea", {text}).with("readonly", "").with("rows", "4")})}));
  }
  return boxes;
}

}  // namespace

http::Response page_response(Visit& visit, const View& view) {
  Html main = el("main page").with("id", "main");
  if (!view.watch.empty() && !visit.is_published())
    main = std::move(main).with("data-watch", view.watch).with("data-version", view.version);
  // The form that failed may be gone, as when another's move came first.
  if (visit.failure && !visit.failure->is_shown)
    main.add(error_note(visit.failure->problem.text)).add(unsent_words(visit));
  main.add(view.body);
  Html body = el("body", {link_to("#main", message("site.skip"), "skip"), masthead(visit)});
  if (visit.is_demo())
    body.add(el("p demo", {message("site.demo"), " ", link_to("/enter", message("site.demo_enter"))}));
  body.add(std::move(main)).add(page_foot(visit));
  body.add(el("p unseen")
               .with("id", "announcer")
               .with("role", "status")
               .with("data-offline", message("site.offline"))
               .with("data-unsent", message("site.unsent_words"))
               .with("data-stale", message("site.stale")));
  const std::string& base = visit.request.base;
  Html document = el("html")
                      .with("lang", code_of(visit.language))
                      .with_if(!base.empty(), "data-base", base)
                      .with_if(!base.empty() && visit.link, "data-club", visit.club_name())
                      .with_if(!base.empty() && visit.is_keeper(), "data-keeper");
  return html_response(document.add(page_head(visit, view)).add(std::move(body)), visit.language);
}

}  // namespace sekundant::web
