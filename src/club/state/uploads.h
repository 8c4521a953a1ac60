// A backup that was uploaded. Anyone may have written it, so it never becomes a club's file: it is checked,
// and its rows are copied.
#pragma once

#include <string>
#include <string_view>

#include "club/state/backup.h"

namespace sekundant::club {

// So many of the latest fights and rolls are replayed, which keeps the check short. Any other is replayed,
// and refused if it is wrong, whenever it is opened.
inline constexpr int replayed_at_upload = 200;

struct Upload {
  std::string name;  // What messages call it.
  std::string_view bytes;
};

// Into a club that was begun just now.
void fill_from_upload(Club& club, const Upload& upload);
// It must be a backup of this same club. What the club held is kept beside its file, in place of what an
// earlier upload left there.
Restored restore_upload(Club& club, const Upload& upload);
inline std::string copy_before_upload(const std::string& club_file) { return club_file + ".before-upload"; }

}  // namespace sekundant::club
