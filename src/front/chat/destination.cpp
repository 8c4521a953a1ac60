#include "front/chat/destination.h"

#include <algorithm>

#include "club/chats/accounts.h"
#include "club/chats/routes.h"
#include "club/hosting/registry.h"
#include "front/chat/commands.h"
#include "tools/proof/crypto.h"

namespace sekundant::chat {
namespace {

// 0 for the root.
std::int64_t club_for(club::ServedClubs& clubs, club::Club& root, const Update& update,
                      const std::vector<std::int64_t>& routes) {
  if (const std::vector<PastedLink> links = links_in(update.text); !links.empty()) {
    const auto tenancy = clubs.is_hosted() ? club::find_tenancy(root, links.front().club) : std::nullopt;
    return tenancy ? tenancy->id : 0;
  }
  const std::optional<TypedCommand> typed = typed_command(update.text);
  const std::optional<TypedCommand> bare =
      update.place.is_private() ? typed_command(update.text, true) : typed;
  if (bare && bare->command->name == "club" && (typed || bare->argument.empty())) return 0;
  const std::optional<ButtonData> button = typed ? std::nullopt : ButtonData::from(update.button);
  // A group's buttons from before it changed its club lead nowhere.
  if (button && (update.place.is_private() || button->club == 0)) return button->club;
  return routes.empty() ? 0 : routes.front();
}

}  // namespace

std::vector<PastedLink> links_in(std::string_view text) {
  constexpr std::string_view entrance = "/enter#";
  constexpr std::string_view clubs = "/c/";
  constexpr std::size_t secret_length = 64;
  std::vector<PastedLink> links;
  for (std::size_t at = text.find(entrance); at != text.npos; at = text.find(entrance)) {
    const std::string_view before = text.substr(0, at);
    text.remove_prefix(at + entrance.size());
    const std::string_view secret = text.substr(0, secret_length);
    if (!proof::is_hex(secret)) continue;
    const std::size_t address = before.rfind(clubs);
    links.push_back({address == before.npos ? "" : std::string(before.substr(address + clubs.size())),
                     std::string(secret)});
  }
  return links;
}

bool concerns_bot(const Update& update) {
  if (update.kind != Update::Kind::text || update.place.is_private() || !links_in(update.text).empty())
    return true;
  // A forwarded command was meant for another time and place.
  return !update.is_forwarded && (update.is_for_bot || typed_command(update.text));
}

Destination destination_of(club::ServedClubs& clubs, const Update& update) {
  club::ServedClubs::Lease root = clubs.root();
  const std::vector<std::int64_t> routes = club::clubs_of_chat(*root, update.place);
  const std::int64_t number = club_for(clubs, *root, update, routes);
  club::ServedClubs::Lease file = number == 0 ? nullptr : lease_club(clubs, number);
  if (!file) file = std::move(root);
  // One whose link was revoked has to come back through the group.
  const bool has_club =
      !file->is_lobby() && (update.place.is_private() ? !club::links_of(*file, update.from).empty()
                                                      : std::ranges::count(routes, number_of(*file)) > 0);
  return {std::move(file), has_club};
}

}  // namespace sekundant::chat
