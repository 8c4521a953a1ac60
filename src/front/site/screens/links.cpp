// The keeper issues and revokes players' links.
#include "base/text/message.h"
#include "base/text/moment.h"
#include "front/site/frame/edits.h"
#include "front/site/frame/operations.h"
#include "front/site/screens/all.h"
#include "front/site/screens/choosers.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/sharing.h"
#include "front/site/site.h"

namespace sekundant::web {
namespace {

Text when_issued(const club::Link& link) { return message("site.link_issued", moment_in_words(link.issued)); }

// Only the one that is being changed lists every character, since a club may have hundreds of both.
View link_view(Visit& visit) {
  const club::Link link = club::player_link(visit.club, visit.id());
  const std::string address = "/links/" + visit.part;
  Form form(visit, address, link.document());
  return {link.name,
          el("", {page_heading(link.name, link_to("/links", message("site.links"))), quiet(when_issued(link)),
                  form.finish_as_edit({form.checkboxes("characters", message("members.characters"),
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
  view.body.add(
      section(message("site.issue_link"),
              everyone.empty()
                  ? el("p", {link_to("/characters/new", message("site.step_enrol"))})
                  : form.finish({form.text("name", message("members.player"), message("site.player_hint")),
                                 form.checkboxes("characters", message("members.characters"), everyone),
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

// Boxes that are all unticked send nothing.
Document with_characters(Document input) {
  if (input["characters"].is_null()) input.set("characters", Document::list());
  return input;
}

Done issue(Visit& visit, const club::Action& action) {
  const Document issued = perform(visit, action, with_characters(visit.input)).report.json;
  const club::Link link = club::player_link(visit.club, number_in(issued["id"]));
  const std::string& address = issued["url"].text();
  const Text title = message("members.link_for", link.name);
  const Html about =
      address.empty()
          ? el("", {el("p", {message("members.link_repeated")}),
                    list_row("/links/" + std::to_string(link.id), link.name, when_issued(link))})
          : el("", {el("p", {message("members.link_once")}), el("p secret", {el("code", {address})}),
                    copy_box(message("site.copy_link"), address, "copy-link")});
  return {.view = View{title, el("", {page_heading(title), about,
                                      el("p", {link_to("/links", message("site.back_to_links"))})})}};
}

Done reassign(Visit& visit, const club::Action& action) {
  save_edit(visit, action, [&] {
    return with_characters(with_changes(visit, club::player_link(visit.club, visit.id()).document()));
  });
  return {"/links"};
}

}  // namespace

void add_links(Routes& routes) {
  routes.page("/links", links_view, Access::keeper);
  routes.page("/links/{id}", link_view, Access::keeper);
  routes.form("POST /links", issue, links_view);
  routes.form("POST /links/{id}", reassign, link_view);
  routes.form("POST /links/{id}/revoke", then_to("/links"), links_view);
}

}  // namespace sekundant::web
