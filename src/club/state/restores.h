// The public record of restores, and the numbers of fights and rolls, which a restore must not give out
// again.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "club/state/club.h"
#include "tools/proof/opening.h"

namespace sekundant::club {

enum class Series : std::uint8_t { fights, rolls };

// What the club held and the backup did not.
struct Losses {
  std::vector<std::int64_t> fights;
  std::vector<std::int64_t> rolls;
  // How many entries each fight lost. Only the fight's own record stores that.
  std::map<std::int64_t, std::int64_t> entries;
};

struct Restore {
  std::int64_t time = 0;
  std::optional<Losses> losses;  // None if the club's own file was not there to compare with.
  std::int64_t last_fight = 0;   // The highest numbers known to have been given out.
  std::int64_t last_roll = 0;

  Document document() const;
  Text in_words(const TimeZone& zone) const;
};

// The oldest first.
std::vector<Restore> restores(Club& club);

// Call it once the backup's rows are in place. It records the restore, and gives every unfinished fight,
// every waiting roll and the next roll a fresh secret, since the backup's may have been revealed after it was
// made.
Restore record_restore(Club& club, const std::optional<Losses>& losses);

std::int64_t next_number(Club& club, Series series);
// What the next opening is to say of its scheme and of the one before it.
proof::Succession next_succession(Club& club, Series series);
// It says so if a restore lost that number.
Problem missing_number(Club& club, Series series, std::int64_t number);

}  // namespace sekundant::club
