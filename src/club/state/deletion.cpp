#include "club/state/deletion.h"

#include "base/text/daily_hours.h"
#include "base/text/message.h"

namespace sekundant::club {

std::optional<std::int64_t> deletion_time(Club& club) {
  const std::optional<Number> time = setting(club, "deletion")["time"].number();
  return time ? std::optional(time->numerator()) : std::nullopt;
}

void delete_club(Club& club) {
  club.transaction([&] {
    if (deletion_time(club)) return;
    const std::int64_t time = club.now() + days_until_deletion * seconds_in_day;
    change_setting(club, "deletion", Document::table({{"time", time}}),
                   message("leaving.deleted", moment_in_words(time, club.time_zone())));
  });
}

void keep_club(Club& club) { change_setting(club, "deletion", {}, message("leaving.kept")); }

}  // namespace sekundant::club
