// Issuing and revoking personal links.
#include "base/text/message.h"
#include "club/actions/actions.h"
#include "club/state/views.h"

namespace sekundant::club {
namespace {

Answer link_answer(Asked& asked, const Link& link) {
  return {{link.document(), {{}, {links_table(asked.club, {link})}}}};
}

Answer issue_for_player(Asked& asked) {
  const auto [link, secret] =
      issue_link(asked.club, asked.text("name"), asked.characters("characters"), asked.text("request"));
  if (secret.empty()) return done(link.document(), message("members.link_repeated"));
  const std::string address = link_address(asked.host().address(), secret);
  return done(link.document().set("secret", secret).set("url", address),
              message("members.link_for", link.name) + "\n" + address + "\n" + message("members.link_once"));
}

Answer issue_for_keeper(Asked& asked) {
  const std::string secret = issue_keeper_link(asked.club).secret;
  const std::string address = link_address(asked.host().address(), secret);
  return done(Document::table({{"url", address}, {"secret", secret}}), message("serve.keeper_link", address));
}

Answer revoke(Asked& asked) {
  const Link link = player_link(asked.club, asked.id());
  revoke_link(asked.club, link.id);
  return done(link.document(), message("members.link_revoked", link.name));
}

}  // namespace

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
       revoke},
      {{.route = "GET /links",
        .commands = {{"links list"}},
        .summary = message("keeper.links_list"),
        .access = Access::keeper,
        .returns = "LinkList"},
       [](Asked& asked) {
         return asked.answer_list(
             "links", player_links(asked.club), std::mem_fn(&Link::document),
             [&](const std::vector<Link>& links) { return links_table(asked.club, links); });
       }},
      {{.route = "GET /me", .summary = "Whose link this is", .access = Access::player, .returns = "Link"},
       [](Asked& asked) { return Answer{{asked.asker.link.value().document()}}; }},
      {{.commands = {{"club link", {Extra::address}}},
        .summary = message("serve.club_link"),
        .access = Access::file_holder,
        .cost = Cost::changing},
       issue_for_keeper},
  };
}

}  // namespace sekundant::club
