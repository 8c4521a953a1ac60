#include "club/state/feed.h"

#include <algorithm>
#include <array>

#include "base/text/daily_hours.h"
#include "base/text/message.h"
#include "club/state/characters.h"
#include "club/storage/database.h"

namespace sekundant::club {
namespace {

constexpr std::array<std::string_view, 9> feed_kinds{"challenged", "overturned", "declined",
                                                     "withdrawn",  "your_move",  "time_short",
                                                     "lapsed",     "ended",      "restored"};
static_assert(feed_kinds.size() == static_cast<std::size_t>(FeedEvent::Kind::restored) + 1);

std::vector<FeedEvent> events_where(Club& club, const std::string& condition, const SqlRow& values) {
  Database& database = club.database();
  std::vector<FeedEvent> events;
  for (const SqlRow& row : database.query(
           "SELECT kind, character, challenge, fight, since, id, time FROM feed WHERE " + condition,
           values)) {
    events.push_back({database.stored_enum<FeedEvent::Kind>(row[0], feed_kinds), row[1].maybe_whole(),
                      row[2].maybe_whole(), row[3].maybe_whole(), row[4].maybe_whole(), row[5].whole(),
                      row[6].whole()});
  }
  return events;
}

}  // namespace

std::string_view id_of(FeedEvent::Kind kind) { return feed_kinds[static_cast<std::size_t>(kind)]; }

void announce(Club& club, const FeedEvent& event) {
  Database& database = club.database();
  // A backup that is restored into a new file cannot know how far its readers had got. So the ids leap to the
  // time in milliseconds, which is beyond any that were given out one by one.
  SqlValue id;
  if (event.kind == FeedEvent::Kind::restored) {
    const std::int64_t last = database.value("SELECT seq FROM sqlite_sequence WHERE name = 'feed'").whole();
    id = std::max(last + 1, club.now() * 1000);
  }
  database.run(
      "INSERT INTO feed VALUES (?, ?, ?, ?, ?, ?, ?)",
      {id, club.now(), id_of(event.kind), event.character, event.fight, event.since, event.challenge});
}

std::vector<FeedEvent> feed(Club& club, std::int64_t cursor, std::int64_t most,
                            std::optional<std::int64_t> character) {
  if (!character) return events_where(club, "id > ? ORDER BY id LIMIT ?", {cursor, most});
  return events_where(club, "id > ? AND (character = ? OR character IS NULL) ORDER BY id LIMIT ?",
                      {cursor, character, most});
}

std::vector<FeedEvent> recent_endings(Club& club, std::int64_t link) {
  constexpr std::int64_t week = 7 * seconds_in_day;
  constexpr std::int64_t most = 5;
  return events_where(club,
                      "character IN (SELECT character FROM link_characters WHERE link = ?) AND time > ? AND "
                      "kind IN ('declined', 'withdrawn', 'ended') GROUP BY fight, challenge ORDER BY id DESC "
                      "LIMIT ?",
                      {link, club.now() - week, most});
}

Text in_words(Club& club, const FeedEvent& event) {
  using enum FeedEvent::Kind;
  const std::string name = event.character ? character(club, *event.character).name : "";
  const std::int64_t number = event.fight.value_or(event.challenge.value_or(0));
  switch (event.kind) {
    case challenged: return message("feed.challenged", name, number);
    case overturned: return message("feed.overturned", name, number);
    case declined: return message("feed.declined", name, number);
    case withdrawn: return message("feed.withdrawn", name, number);
    case your_move: return message("feed.your_move", name, number);
    case time_short: return message("feed.time_short", name, number);
    case lapsed: return message("feed.lapsed", name, number);
    case ended: return message("feed.ended", name, number);
    case restored: break;
  }
  return message("club.restored");
}

}  // namespace sekundant::club
