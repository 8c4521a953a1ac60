// The keeper issues and revokes the links of players and of other keepers.
#include <algorithm>
#include <map>

#include "base/text/message.h"
#include "base/text/moment.h"
#include "front/site/frame/edits.h"
#include "front/site/frame/input.h"
#include "front/site/frame/operations.h"
#include "front/site/screens/all.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/sharing.h"

namespace sekundant::web {
namespace {

Text when_issued(const Visit& visit, const club::Link& link) {
  return message("site.link_issued", moment_in_words(link.issued, visit.profile.time_zone));
}

// What tells a character from his namesake, and says that he needs no link.
Text about_character(Visit& visit, const club::Character& one) {
  const Text game = title_of(*club::rules_of(visit.club, one));
  return one.status == club::Life::standing ? game : game + ", " + label_of(one.status);
}

// The living who have no player yet come first. `edited` is the link that the form is about, if any.
Offers characters_on_offer(Visit& visit, std::optional<std::int64_t> edited = {}) {
  std::map<std::int64_t, std::vector<Text>> players;
  for (const club::Link& link : club::player_links(visit.club)) {
    for (const std::int64_t id : link.characters) {
      if (link.id != edited) players[id].emplace_back(link.name);
    }
  }
  std::vector<club::Character> all = club::characters(visit.club);
  std::ranges::stable_sort(all, {}, [&](const club::Character& one) {
    return std::pair(one.status != club::Life::standing, players.contains(one.id));
  });
  Offers offers;
  for (const club::Character& one : all) {
    Text note = about_character(visit, one);
    if (players.contains(one.id)) note += " · " + message("site.played_by", join(players.at(one.id)));
    offers.push_back({std::to_string(one.id), one.name + " — " + note});
  }
  return offers;
}

// Only the one that is being changed lists every character, since a club may have hundreds of both.
View link_view(Visit& visit) {
  const club::Link link = club::player_link(visit.club, visit.id());
  const std::string address = "/links/" + visit.part;
  Form form(visit, address, link.document());
  return {link.name,
          el("", {page_heading(link.name, link_to("/links", message("site.links"))),
                  quiet(when_issued(visit, link)),
                  form.finish_as_edit({form.checkboxes("characters", message("members.characters"),
                                                       characters_on_offer(visit, link.id)),
                                       button(message("site.save"))}),
                  section(message("site.revoke"), Form(visit, address + "/revoke")
                                                      .finish({el("p", {message("site.revoke_about")}),
                                                               button(message("site.revoke"), "second")}))})};
}

Html keepers_part(Visit& visit) {
  const std::vector<club::Link> keepers = club::keeper_links(visit.club);
  Html part;
  for (const club::Link& link : keepers) {
    const Text name = holder_of(visit.club, link.id);
    const bool is_own = link.id == visit.link->id;
    Form form(visit, "/keepers/" + std::to_string(link.id) + "/revoke");
    part.add(
        folded(is_own ? message("members.is_you", name) : name,
               {quiet(when_issued(visit, link)),
                keepers.size() == 1 ? Html() : form.finish({button(message("site.revoke"), "second")})}));
  }
  Form form(visit, "/keepers");
  return part.add(
      form.finish({form.text("name", message("members.new_keeper"), message("members.new_keeper_hint")),
                   form.request_name(), button(message("members.add_keeper"), "second")}));
}

View links_view(Visit& visit) {
  Document values;
  if (const auto id = visit.maybe_whole("character"))
    values.set("name", club::character(visit.club, *id).name).set("characters", Document::list().push(*id));
  const Offers everyone = characters_on_offer(visit);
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
    for (const std::int64_t id : link.characters) {
      const club::Character one = club::character(visit.club, id);
      names.push_back(one.name + " (" + about_character(visit, one) + ")");
    }
    rows.add(list_row("/links/" + std::to_string(link.id), link.name, join(names, "; "),
                      when_issued(visit, link)));
  }
  view.body.add(section(message("site.issued_links"), rows))
      .add(section(message("members.keepers"), keepers_part(visit), "keepers"));
  return view;
}

Done show_issued(Visit& visit, const Document& issued) {
  const Text title = message("members.link_for", holder_of(visit.club, issued["id"].whole()));
  const std::string& address = issued["url"].text();
  return {
      .view = View{
          title, el("", {page_heading(title),
                         el("p", {message(address.empty() ? "members.link_repeated" : "members.link_once")}),
                         address.empty() ? Html() : secret_box(message("site.copy_link"), address),
                         el("p", {link_to("/links", message("site.back_to_links"))})})}};
}

Done issue(Visit& visit, const club::Action& action) {
  return show_issued(visit, perform(visit, action, with_list(visit.input, "characters")).report.json);
}

Done issue_to_keeper(Visit& visit, const club::Action& action) {
  return show_issued(visit, send_form(visit, action));
}

// He may have revoked his own.
Done revoke_keeper(Visit& visit, const club::Action& action) {
  return then_to(visit.id() == visit.link->id ? "/" : "/links#keepers")(visit, action);
}

Done reassign(Visit& visit, const club::Action& action) {
  save_edit(visit, action, [&] {
    return with_list(with_changes(visit, club::player_link(visit.club, visit.id()).document()), "characters");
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
  routes.form("POST /keepers", issue_to_keeper, links_view);
  routes.form("POST /keepers/{id}/revoke", revoke_keeper, links_view);
}

}  // namespace sekundant::web
