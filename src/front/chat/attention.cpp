#include "front/chat/attention.h"

#include <set>

#include "club/chats/memory.h"
#include "club/state/profile.h"
#include "front/chat/post.h"

namespace sekundant::chat {

std::optional<std::int64_t> end_of_night(club::Club& club, std::int64_t moment) {
  const club::Profile profile = club::profile(club);
  if (!profile.night_pause) return std::nullopt;
  const std::int64_t end =
      profile.night_pause->later_by(-utc_offset(moment, profile.time_zone)).skip(moment, 1) - 1;
  return end > moment ? std::optional(end) : std::nullopt;
}

bool takes_notices(club::Club& club, const club::Account& account) {
  return !club::recall(club, account, "quiet").is_true();
}

void switch_notices(club::Club& club, const club::Account& account, bool takes) {
  club::remember(club, account, "quiet", takes ? Document() : Document(true));
}

std::optional<club::ChatPlace> usual_group(club::Club& club, const club::Account& account) {
  const Document group = club::recall(club, account, "group");
  if (group.is_null()) return std::nullopt;
  return club::ChatPlace{account.service, group["chat"].text(), group["thread"].text()};
}

void note_group(club::Club& club, const club::Account& account, const club::ChatPlace& place) {
  club::remember(club, account, "group", Document::table({{"chat", place.chat}, {"thread", place.thread}}));
}

bool is_in_group(club::Club& club, const club::Account& account, const club::ChatPlace& place) {
  const std::optional<club::ChatPlace> group = usual_group(club, account);
  return group && group->is_same_chat(place);
}

page::Line mentions_of(club::Club& club, const std::vector<club::Account>& accounts,
                       const club::ChatPlace& place) {
  const bool is_night = end_of_night(club, club.now()).has_value();
  page::Line line;
  std::set<std::string> called;
  for (const club::Account& account : accounts) {
    if (!is_in_group(club, account, place) || !called.insert(account.user).second) continue;
    line += line.empty() ? "→ " : ", ";
    line += is_night || !takes_notices(club, account) ? page::Line(account.name) : mention(account);
  }
  return line;
}

}  // namespace sekundant::chat
