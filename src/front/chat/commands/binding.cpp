// Which club a chat belongs to. This runs on the server's root file, whatever the chat.
#include <algorithm>

#include "base/text/message.h"
#include "base/typed/typed.h"
#include "club/chats/accounts.h"
#include "club/chats/memory.h"
#include "club/chats/routes.h"
#include "club/chats/topics.h"
#include "club/hosting/club_files.h"
#include "club/hosting/registry.h"
#include "club/state/profile.h"
#include "front/chat/commands.h"
#include "front/chat/game.h"

namespace sekundant::chat {
namespace {

Text name_of_club(club::Club& club) {
  const std::string name = club::profile(club).name;
  return name.empty() ? message("chat.nameless_club") : Text(name);
}

// Those in which his account has a link, or a keeper's link.
Offers clubs_of_user(Turn& turn, bool only_kept) {
  Offers offers;
  for (const std::int64_t number : club::clubs_of_chat(turn.club, turn.update.from.private_chat())) {
    turn.with_club(number, [&](club::Club& one) {
      if (std::ranges::any_of(club::links_of(one, turn.update.from),
                              [&](const club::Link& link) { return link.is_keeper || !only_kept; }))
        offers.push_back({number, name_of_club(one)});
    });
  }
  return offers;
}

void switch_private_chat(Turn& turn) {
  const Offers offers = clubs_of_user(turn, false);
  if (offers.empty()) throw Hint(message("chat.help_in_private"));
  const auto chosen =
      std::ranges::find(offers, turn.dialog.choose("club", message("chat.ask_club"), offers), &Offer::value);
  if (chosen == offers.end()) throw Problem(message("chat.stale"));
  club::route_chat(turn.club, turn.update.place, chosen->value.whole());
  turn.reply(message_of(message("chat.now_in_club", chosen->label)));
}

void bind_group(Turn& turn, std::int64_t number) {
  club::route_chat(turn.club, turn.update.place, number);
  turn.with_club(number, [&](club::Club& bound) {
    turn.announce(message_of(message("chat.bound", name_of_club(bound), turn.update.from.name)));
    turn.follow_with(has_game(bound) ? "/help" : "/game");
  });
}

// Throws a Problem if he has founded too many clubs today.
void count_founding(Turn& turn) {
  constexpr std::ptrdiff_t most_in_day = 5;
  std::vector<Document> times = club::recall(turn.club, turn.update.from, "foundings").items();
  std::erase_if(times, [&](const Document& time) { return time.whole() + seconds_in_day < turn.club.now(); });
  if (std::ssize(times) >= most_in_day)
    throw Problem(message("chat.too_many_clubs", most_in_day), Problem::Kind::refused);
  club::remember(turn.club, turn.update.from, "foundings", Document::list(times).push(turn.club.now()));
}

void found_club(Turn& turn) {
  const Dialog& dialog = turn.dialog;
  count_founding(turn);
  const Document language = dialog.choose("language", "Язык · Мова · Language", language_offers());
  turn.poster.language = language_from(language.text()).value();
  Document input =
      Document::table({{"name", dialog.type_in("name", message("chat.ask_club_name"), typed_name)},
                       {"language", language},
                       {"keeper", turn.update.from.name},
                       {"visibility", "unlisted"}});
  Document founded;
  const auto found = [&](const std::string& invitation) {
    founded = turn.perform_for_json("POST /clubs", input.set("invitation", invitation), std::nullopt);
  };
  if (club::is_founding_open(turn.club)) {
    found("");
  } else {
    dialog.type_in("invitation", message("chat.ask_invitation"), found);
  }
  // Only this connection can see the new club yet.
  const club::Tenancy tenancy = club::tenancy_at(turn.club, founded["address"].text());
  club::Club made = club::open_tenant(turn.club, tenancy);
  club::join_account(made, turn.update.from, club::link_by_secret(made, founded["secret"].text()).value());
  club::route_chat(turn.club, turn.update.place, tenancy.id);
  turn.announce(message_of(message("chat.bound", input["name"].text(), turn.update.from.name)));
  turn.follow_with("/game");
}

void offer_to_unbind(Turn& turn, club::Club& bound) {
  if (!turn.dialog.has("unbind"))
    throw Question{page_of(message("chat.is_bound", name_of_club(bound))),
                   {option_of(message("chat.unbind"), "unbind", true)}};
  club::drop_topics(bound, turn.update.place);
  club::unroute_chat(turn.club, turn.update.place);
  turn.announce(message_of(message("chat.unbound", name_of_club(bound))));
}

void choose_club(Turn& turn) {
  if (turn.update.place.is_private()) return switch_private_chat(turn);
  if (!turn.is_admin()) throw Problem(message("chat.needs_admin"), Problem::Kind::forbidden);
  for (const std::int64_t number : club::clubs_of_chat(turn.club, turn.update.place)) {
    if (turn.with_club(number, [&](club::Club& bound) { offer_to_unbind(turn, bound); })) return;
  }

  Offers offers = clubs_of_user(turn, true);
  const bool may_found = turn.context.clubs.is_hosted();
  if (may_found) offers.insert(offers.begin(), {"new", message("chat.found_club")});
  if (!turn.dialog.has("club")) {
    Question question{page_of(message(offers.empty() ? "chat.no_club_to_bind" : "chat.ask_binding"))};
    if (offers.size() == (may_found ? 1 : 0))
      question.page.add(page::paragraph(message("chat.how_to_bind") + " " + turn.link_to_bot()));
    for (const Offer& offer : offers) question.options.push_back(option_of(offer.label, "club", offer.value));
    throw Question(std::move(question));
  }
  if (std::ranges::count(offers, turn.dialog["club"], &Offer::value) == 0)
    throw Problem(message("chat.stale"));
  turn.dialog["club"].text() == "new" ? found_club(turn) : bind_group(turn, turn.dialog.whole("club"));
}

}  // namespace

std::vector<Command> binding_commands() {
  return {{"club", choose_club, Command::Needs::nothing, message("chat.command.club")}};
}

}  // namespace sekundant::chat
