#include "club/state/reminders.h"

#include "club/state/feed.h"
#include "club/state/fight_store.h"
#include "club/storage/database.h"

namespace sekundant::club {

std::optional<std::int64_t> remind_of_deadlines(Club& club) {
  Database& database = club.database();
  const auto next = [&] {
    return database.first(
        "SELECT deadline - (deadline - changed) / 4 AS due, id FROM fights "
        "WHERE deadline > ? AND reminded IS NOT deadline ORDER BY due LIMIT 1",
        {club.now()});
  };
  const auto is_due = [&](const std::optional<SqlRow>& row) {
    return row && row->at(0).whole() <= club.now();
  };
  std::optional<SqlRow> row = next();
  if (is_due(row)) {
    club.transaction([&] {
      while (is_due(row = next())) {
        const Fight fight = StoredFight(club, row.value()[1].whole(), false).release();
        for (const int fighter : fight.record.awaited()) {
          if (const auto character = fight.characters[fighter]) {
            announce(club, {.kind = FeedEvent::Kind::time_short,
                            .character = character,
                            .fight = fight.id,
                            .since = fight.record.entries().size()});
          }
        }
        database.run("UPDATE fights SET reminded = deadline WHERE id = ?", {fight.id});
      }
    });
  }
  return row ? row->at(0).maybe_whole() : std::nullopt;
}

}  // namespace sekundant::club
