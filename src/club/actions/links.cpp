// Issuing and revoking personal links: players', keepers' and one's own.
#include "base/text/message.h"
#include "club/actions/actions.h"
#include "club/state/json.h"
#include "club/state/views.h"

namespace sekundant::club {
namespace {

Answer link_answer(Asked& asked, const Link& link) {
  return {{link.document(), {{}, {links_table(asked.club, {link})}}}};
}

Answer issued_answer(Asked& asked, const IssuedLink& issued) {
  if (issued.secret.empty()) return done(issued.link.document(), message("members.link_repeated"));
  const Document json = json_of(issued, asked.front_end().address());
  return done(json, message("members.link_for", holder_of(asked.club, issued.link.id)) + "\n" +
                        json["url"].text() + "\n" + message("members.link_once"));
}

Answer issue_for_player(Asked& asked) {
  return issued_answer(asked, issue_link(asked.club, asked.text("name"), asked.characters("characters"),
                                         asked.text("request")));
}

Answer links_answer(Asked& asked, const std::vector<Link>& links) {
  return asked.answer_list("links", links, std::mem_fn(&Link::document),
                           [&](const std::vector<Link>& all) { return links_table(asked.club, all); });
}

Answer issue_for_keeper(Asked& asked) {
  const IssuedLink issued = issue_keeper_link(asked.club);
  const std::string origin = asked.front_end().address();
  return done(json_of(issued, origin), keeper_link_in_words(asked.club, link_address(origin, issued.secret)));
}

Answer revoke(Asked& asked) {
  const Link link = player_link(asked.club, asked.id());
  revoke_link(asked.club, link.id);
  return done(link.document(), message("members.link_revoked", link.name));
}

Answer issue_spare(Asked& asked) {
  const std::int64_t id = asked.asker.link.value().id;
  const std::string secret = issue_spare_link(asked.club, id, asked.is_set("replace"));
  return issued_answer(asked, {working_link(asked.club, id).value(), secret});
}

Answer issue_for_another_keeper(Asked& asked) {
  const std::string name = asked.name_in("name");
  return issued_answer(asked, add_keeper(asked.club, name, asked.text("request")));
}

Answer revoke_keeper(Asked& asked) {
  const Link link = remove_keeper(asked.club, asked.id());
  return done(link.document(), message("members.link_revoked", holder_of(asked.club, link.id)));
}

}  // namespace

Action keeper_link_action(const std::string& command, const Text& summary) {
  return {{.commands = {{command, {Extra::address}}},
           .summary = summary,
           .access = Access::file_holder,
           .cost = Cost::changing},
          issue_for_keeper};
}

std::vector<Action> link_actions() {
  const Parameter played =
      Parameter("characters", Type::characters, message("keeper.flag.played")).required();
  return {
      {{.route = "POST /links",
        .commands = {{"links issue",
                      {Extra::address, Extra::existing_club},
                      {},
                      "links issue Anna --characters Raven"}},
        .summary = message("keeper.links_issue"),
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters = {Parameter("name", Type::text, "The player's").required().as_operand("PLAYER"), played,
                       whose_rules_parameter(), request_parameter()},
        .returns = "Link"},
       issue_for_player},
      {{.route = "POST /links/{id}",
        .commands = {{"links assign"}},
        .summary = message("keeper.links_assign"),
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters = {id_parameter(), played, whose_rules_parameter()},
        .returns = "Link"},
       [](Asked& asked) {
         return link_answer(asked, assign_characters(asked.club, asked.id(), asked.characters("characters")));
       }},
      {{.route = "POST /links/{id}/revoke",
        .commands = {{"links revoke"}},
        .summary = message("keeper.links_revoke"),
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters = {id_parameter()},
        .returns = "Link"},
       revoke,
       {},
       Exemption::all},
      {{.route = "GET /links",
        .commands = {{"links list"}},
        .summary = message("keeper.links_list"),
        .access = Access::keeper,
        .returns = "LinkList"},
       [](Asked& asked) { return links_answer(asked, player_links(asked.club)); }},
      {{.route = "POST /keepers",
        .commands = {{"keepers add", {Extra::address, Extra::existing_club}, {}, "keepers add Anna"}},
        .summary = message("keeper.keepers_add"),
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters = {Parameter("name", Type::text, "The new keeper's").required().as_operand("NAME"),
                       request_parameter()},
        .returns = "Link"},
       issue_for_another_keeper},
      {{.route = "POST /keepers/{id}/revoke",
        .commands = {{"keepers revoke"}},
        .summary = message("keeper.keepers_revoke"),
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters = {id_parameter()},
        .returns = "Link"},
       revoke_keeper,
       {},
       Exemption::all},
      {{.route = "GET /keepers",
        .commands = {{"keepers list"}},
        .summary = message("keeper.keepers_list"),
        .access = Access::keeper,
        .returns = "LinkList"},
       [](Asked& asked) { return links_answer(asked, keeper_links(asked.club)); }},
      {{.route = "GET /me", .summary = "Whose link this is", .access = Access::player, .returns = "Link"},
       [](Asked& asked) { return Answer{{asked.asker.link.value().document()}}; },
       {},
       Exemption::all},
      {{.route = "POST /me/link",
        .summary = "Another address of one's own link, for a second device or to be saved",
        .access = Access::player,
        .cost = Cost::changing,
        .parameters = {{"replace", Type::yes_no,
                        "Its earlier addresses stop working, and its browsers are signed out"}},
        .returns = "Link"},
       issue_spare,
       {},
       Exemption::all},
      keeper_link_action("club link", message("serve.club_link")),
  };
}

}  // namespace sekundant::club
