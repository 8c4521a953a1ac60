// What the bots have heard and have yet to say.
//
// An update is stored in the root file before the service is told that it came. It is then claimed in the
// very transaction that carries it out, in whichever file that is, and the messages that answer it are stored
// there too. So wherever the process dies, each update takes effect once, and each message is sent at least
// once.
#pragma once

#include <vector>

#include "base/text/daily_hours.h"
#include "club/chats/address.h"
#include "club/state/club.h"

namespace sekundant::club {

// Telegram repeats an update for a day at most, and the others for less.
inline constexpr std::int64_t update_memory_seconds = 3 * seconds_in_day;

// Call this and claim_update() inside a transaction. False if it has come before.
bool store_update(Club& root, const std::string& service, const std::string& id, const Document& body);
// Those that are stored and not claimed, in the order in which they came.
std::vector<Document> waiting_updates(Club& root, const std::string& service);
// False if it was claimed in this file before. What the update said is erased.
bool claim_update(Club& club, const std::string& service, const std::string& id);

struct Outgoing {
  ChatPlace place;
  Document body;      // As its service takes it.
  Document fallback;  // What to say if the service refuses it: `chat`, `thread` and `body`. May be null.
  std::string nonce;  // Random, and the same at each attempt, so that a service can tell a repeat.
  std::int64_t id = 0;
};

void store_outgoing(Club& club, const Outgoing& message);
// Ids only grow.
std::vector<Outgoing> outgoing_after(Club& club, std::int64_t id);
void settle_outgoing(Club& club, const Outgoing& message, bool was_refused);

}  // namespace sekundant::club
