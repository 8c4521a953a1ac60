// What players are to be told, in the order in which it happened. An event is written in the transaction of
// its change, so a reader that keeps its cursor misses none and sees none twice.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "club/state/club.h"

namespace sekundant::club {

struct FeedEvent {
  enum class Kind : std::uint8_t {
    challenged,
    overturned,  // A ruling has changed the terms of his challenge.
    declined,
    withdrawn,
    your_move,   // Or his seal, phrase or answer.
    time_short,  // Three quarters of the time for that are gone.
    lapsed,
    ended,
    restored,  // Events that a reader saw before this one may have been undone.
  };

  Kind kind = Kind::restored;
  std::optional<std::int64_t> character;  // Whose player is to be told. With none, everyone.
  std::optional<std::int64_t> challenge;
  std::optional<std::int64_t> fight;
  std::optional<std::int64_t> since;  // How many entries the fight had before this change.
  std::int64_t id = 0;
  std::int64_t time = 0;
};

// Call it inside the change's transaction.
void announce(Club& club, const FeedEvent& event);

// Those after the cursor, which is the id of the last one seen, the oldest first.
std::vector<FeedEvent> feed(Club& club, std::int64_t cursor, std::int64_t most,
                            std::optional<std::int64_t> character = {});

// The last few fights and challenges of a link's characters that came to an end within a week, the newest
// first. They leave a player's lists, so he would otherwise never learn how.
std::vector<FeedEvent> recent_endings(Club& club, std::int64_t link);

std::string_view id_of(FeedEvent::Kind kind);
Text in_words(Club& club, const FeedEvent& event);

}  // namespace sekundant::club
