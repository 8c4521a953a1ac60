// Between a chat and the site: joining the two accounts either way, and notices.
#include "club/chats/accounts.h"

#include <algorithm>

#include "base/text/message.h"
#include "front/chat/attention.h"
#include "front/chat/commands.h"
#include "front/chat/destination.h"

namespace sekundant::chat {
namespace {

void give_link(Turn& turn) {
  turn.go_private();
  turn.resume_in_private();
  Message links = message_of(message("chat.own_link"));
  const std::vector<club::Link> all = turn.links();
  for (const club::Link& link : all) {
    if (!link.is_member() && link.id != turn.best_link().value().id) continue;
    const std::string address = turn.perform_for_json("POST /me/link", Document::table(), link)["url"].text();
    links.page.add(page::paragraph(page::strong(club::holder_of(turn.club, link.id)) + Text("\n") +
                                   page::link(address, address)));
  }
  if (turn.poster.public_address("/").empty()) links.page.add(page::paragraph(message("chat.site_is_local")));
  turn.reply(std::move(links));
}

struct ValidLink {
  club::Link link;
  std::string secret;
};

// The sender keeps a way in, through the bot. A keeper who posts a player's link can issue him another, and
// a host has the command line.
void void_exposed(Turn& turn, const std::vector<ValidLink>& exposed) {
  const bool is_keeper =
      std::ranges::any_of(club::links_of(turn.club, turn.update.from), &club::Link::is_keeper);
  Text advice;
  for (const auto& [link, secret] : exposed) {
    club::void_secret(turn.club, secret);
    if (is_keeper && !link.is_keeper) {
      if (advice.empty()) advice = " " + message("chat.issue_again");
    } else if (!turn.club.is_lobby() && !turn.update.is_anonymous) {
      club::join_account(turn.club, turn.update.from, link);
      advice = " " + message("chat.get_new_link");
    }
  }
  turn.reply(message_of(with_commands(message("chat.link_in_group") + advice)));
}

void join_accounts(Turn& turn) {
  std::vector<ValidLink> valid;
  for (const PastedLink& pasted : links_in(turn.update.text)) {
    if (const auto link = club::link_by_secret(turn.club, pasted.secret))
      valid.push_back({*link, pasted.secret});
  }
  if (valid.empty() || (turn.club.is_lobby() && turn.update.place.is_private()))
    throw Problem(message("members.bad_link"), Problem::Kind::no_link);
  turn.use_club_language();
  if (!turn.update.place.is_private()) return void_exposed(turn, valid);
  const club::Link& link = valid.front().link;
  club::join_account(turn.club, turn.update.from, link);
  turn.reply(message_of(
      message("chat.joined", club::holder_of(turn.club, link.id)) +
      with_commands(" " + message(link.is_keeper ? "chat.joined_as_keeper" : "chat.joined_as_player"))));
}

void set_notices(Turn& turn) {
  const bool takes = takes_notices(turn.club, turn.update.from);
  if (!turn.dialog.has("takes")) {
    throw Question{page_of(message(takes ? "chat.notices_are_on" : "chat.notices_are_off")),
                   {option_of(message(takes ? "chat.switch_off" : "chat.switch_on"), "takes", !takes)}};
  }
  switch_notices(turn.club, turn.update.from, turn.dialog["takes"].is_true());
  turn.reply(
      message_of(message(turn.dialog["takes"].is_true() ? "chat.notices_are_on" : "chat.notices_are_off")));
}

}  // namespace

std::vector<Command> account_commands() {
  using enum Command::Needs;
  return {{"link", give_link, account, message("chat.command.link")},
          {"join", join_accounts, nothing},
          {"notices", set_notices, account, message("chat.command.notices")}};
}

}  // namespace sekundant::chat
