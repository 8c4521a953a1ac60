#include "club/state/version.h"
#include "club/storage/database.h"

namespace sekundant::club {

// A move is the one change that has no line in the audit.
std::string version(Club& club) {
  const SqlRow row = *club.database().first(
      "SELECT (SELECT max(id) FROM changes), (SELECT sum(entries) FROM fights WHERE stage IN ('open', "
      "'waiting'))");
  return std::to_string(row[0].whole()) + "-" + std::to_string(row[1].whole());
}

}  // namespace sekundant::club
