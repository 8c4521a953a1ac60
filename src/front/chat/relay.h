// Tells the chats what has happened in a club, whoever did it and wherever: in a chat, on the site, or by a
// lapse. How far each has been told is stored with the messages, so nothing is told twice or left out.
#pragma once

#include "club/chats/topics.h"
#include "front/chat/poster.h"

namespace sekundant::chat {

// Whether relay() would have anything to do. It writes nothing.
bool has_news(club::Club& club);
// Call both inside a transaction.
void relay(Poster& poster);
// Posts the fight's card if there is anything new, or if the topic has not been told yet. The heading may be
// empty.
void tell_fight(Poster& poster, club::Topic topic, const Text& heading = {},
                const std::optional<Poster::Fallback>& fallback = {});

// The chat's own topic for that fight, or a new one.
club::Topic topic_in(club::Club& club, const club::ChatPlace& place, std::int64_t fight);
// When notices that are held back will be due.
std::optional<std::int64_t> next_relay(club::Club& club);

}  // namespace sekundant::chat
