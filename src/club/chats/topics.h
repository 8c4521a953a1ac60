// The challenges and fights that a chat follows, and how much of each it has been told.
#pragma once

#include <optional>
#include <vector>

#include "club/chats/address.h"
#include "club/state/club.h"

namespace sekundant::club {

// In place of a challenge's renewals, once the chat knows that it was declined or withdrawn.
inline constexpr std::int64_t told_of_closing = -1;

struct Topic {
  ChatPlace place;
  std::optional<std::int64_t> challenge;
  std::optional<std::int64_t> fight;  // A challenge gets one when it is accepted.
  std::optional<std::int64_t> told;   // The fight's entries, or else the challenge's renewals.
  std::int64_t id = 0;
};

// It takes the place of the one with the same id, or with the same fight and chat.
void store_topic(Club& club, const Topic& topic);
void drop_topic(Club& club, const Topic& topic);
void drop_topics(Club& club, const ChatPlace& place);

std::vector<Topic> topics_of(Club& club, std::optional<std::int64_t> challenge,
                             std::optional<std::int64_t> fight);
// Of unfinished fights, the newest first.
std::vector<Topic> fights_followed_in(Club& club, const ChatPlace& place);
// Those of groups that have something to be told. A private chat is told only when its user asks or is due a
// notice.
std::vector<Topic> topics_with_news(Club& club);

}  // namespace sekundant::club
