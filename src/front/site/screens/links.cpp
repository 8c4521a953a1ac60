// The keeper issues and revokes players' links.
#include "base/text/message.h"
#include "base/text/moment.h"
#include "front/site/frame/edits.h"
#include "front/site/screens/all.h"
#include "front/site/screens/choosers.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/sharing.h"
#include "front/site/site.h"

namespace sekundant::web {
namespace {

Document link_json(const club::Link& link) {
  return Document::table({{"id", link.id},
                          {"role", link.is_keeper ? "keeper" : "player"},
                          {"name", link.name},
                          {"issued", link.issued},
                          {"characters", Document::list({link.characters.begin(), link.characters.end()})}});
}

Text when_issued(const club::Link& link) { return message("site.link_issued", moment_in_words(link.issued)); }

// Only the one that is being changed lists every character, since a club may have hundreds of both.
View link_view(Visit& visit) {
  const club::Link link = club::player_link(visit.club, visit.id());
  const std::string address = "/links/" + visit.part;
  Form form(visit, address, link_json(link));
  return {link.name,
          el("", {page_heading(link.name, link_to("/links", message("site.links"))), quiet(when_issued(link)),
                  form.finish_as_edit({form.checkboxes("characters", message("site.characters"),
                                                       offers_of(club::characters(visit.club))),
                                       button(message("site.save"))}),
                  section(message("site.revoke"), Form(visit, address + "/revoke")
                                                      .finish({el("p", {message("site.revoke_about")}),
                                                               button(message("site.revoke"), "second")}))})};
}

View links_view(Visit& visit) {
  Document values;
  if (const auto id = visit.maybe_whole("character"))
    values.set("name", club::character(visit.club, *id).name).set("characters", Document::list().push(*id));
  const Offers everyone = offers_of(club::characters(visit.club));
  Form form(visit, "/links", values);
  View view{message("site.links")};
  view.body.add(page_heading(view.title));
  view.body.add(section(
      message("site.issue_link"),
      everyone.empty() ? el("p", {link_to("/characters/new", message("site.step_enrol"))})
                       : form.finish({form.text("name", message("site.player"), message("site.player_hint")),
                                      form.checkboxes("characters", message("site.characters"), everyone),
                                      form.request_name(), button(message("site.issue_link"))})));
  Html rows;
  for (const club::Link& link : club::player_links(visit.club)) {
    std::vector<Text> names;
    names.reserve(link.characters.size());
    for (const std::int64_t id : link.characters) names.emplace_back(club::character(visit.club, id).name);
    rows.add(list_row("/links/" + std::to_string(link.id), link.name, join(names), when_issued(link)));
  }
  view.body.add(section(message("site.issued_links"), rows));
  return view;
}

// Only the secret's hash is kept, so a repeat cannot show it again.
Done issued_before(const club::Link& link) {
  const Text title = message("site.link_for", link.name);
  return {link_json(link), "",
          View{title, el("", {page_heading(title), el("p", {message("site.link_repeated")}),
                              list_row("/links/" + std::to_string(link.id), link.name, when_issued(link)),
                              el("p", {link_to("/links", message("site.back_to_links"))})})}};
}

Done issue(Visit& visit) {
  club::IssuedLink issued;
  const Document asked = Document::list({visit.input["name"], visit.input["characters"]});
  const std::int64_t id = club::once(visit.club, "link", visit.text("request"), asked, [&] {
    issued = club::issue_link(visit.club, visit.text("name"), visit.ids("characters"));
    return issued.link.id;
  });
  if (issued.secret.empty()) return issued_before(club::player_link(visit.club, id));
  const std::string address = link_address(visit.origin(), issued.secret);
  const Text title = message("site.link_for", issued.link.name);
  return {link_json(issued.link).set("secret", issued.secret).set("url", address), "",
          View{title, el("", {page_heading(title), el("p", {message("site.link_once")}),
                              el("p secret", {el("code", {address})}),
                              copy_box(message("site.copy_link"), address, "copy-link"),
                              el("p", {link_to("/links", message("site.back_to_links"))})})}};
}

Done reassign(Visit& visit) {
  Visit merged = visit;
  merged.input = with_changes(visit, link_json(club::player_link(visit.club, visit.id())));
  return {link_json(club::assign_characters(visit.club, visit.id(), merged.ids("characters"))), "/links"};
}

}  // namespace

void add_links(Routes& routes) {
  const Parameter characters{"characters", "integer[]", "The ids of the characters that it plays.", true};
  routes.page("/links", links_view, Access::keeper);
  routes.page("/links/{id}", link_view, Access::keeper);
  routes.query({"/me", Access::player, "Whose link this is.", {}, "Link"},
               [](Visit& visit) { return link_json(*visit.link); });
  routes.query({"/links", Access::keeper, "The players' links, without their secrets.", {}, "LinkList"},
               [](Visit& visit) { return listed("links", club::player_links(visit.club), link_json); });
  routes.action({"/links",
                 Access::keeper,
                 "Issues a link. Its secret is given this once.",
                 {{"name", "string", "The player's.", true}, characters, request_parameter()},
                 "Link"},
                issue, links_view);
  routes.action(
      {"/links/{id}", Access::keeper, "Changes which characters a link plays.", {characters}, "Link"},
      as_one_change(reassign), link_view);
  routes.action(
      {"/links/{id}/revoke",
       Access::keeper,
       "Revokes a link, and signs out all who came in by it.",
       {},
       "Link"},
      [](Visit& visit) {
        const club::Link link = club::player_link(visit.club, visit.id());
        club::revoke_link(visit.club, link.id);
        return Done{link_json(link), "/links"};
      },
      links_view);
}

}  // namespace sekundant::web
