// Copies of a club's file: making one, checking one, and putting one back.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "club/state/club.h"
#include "club/state/restores.h"

namespace sekundant::club {

// While the club is in use. The new file is readable by its owner alone; a path that is taken is refused.
void back_up(Club& club, const std::string& path);
// The same without the secrets of the dice and the hidden moves, which a restore replaces anyway. So a keeper
// who does not hold the club's file cannot foresee anything from it.
void back_up_without_secrets(const std::string& club_path, const std::string& path);
// The bytes of such a copy.
std::string download_of(Club& club);

struct Restored {
  Restore record;
  std::optional<std::string> set_aside;  // Where the club was backed up first, if it held more.
  std::vector<Text> warnings;            // About its links. Show them.
};

// Puts a backup's contents in place of the club's, in one transaction, while the club is in use. If the club
// holds anything that the backup lacks, that is refused unless `discard_newer`; then the club is first backed
// up beside its file. A link that the backup knows stays as it is now, with its browsers, and so does who may
// read the club. See also record_restore().
Restored restore(Club& club, const std::string& backup, bool discard_newer = false);
// The two halves of restore(), for a caller that has checks to make in between. The first makes a copy that
// is sound and migrated. The second takes only such a copy, and changes it.
void prepare_backup(const std::string& backup, const std::string& copy);
Restored restore_prepared(Club& club, const std::string& copy, bool discard_newer);

// Looks over the whole file and replays every fight and roll. Throws a Problem at the first damage.
void check_club(Club& club);
// The part of that which reads the rule texts and replays the latest so many fights and rolls.
void check_records(Club& club, std::int64_t latest);

}  // namespace sekundant::club
