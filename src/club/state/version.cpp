#include "club/state/version.h"

#include "club/storage/database.h"

namespace sekundant::club {

// A move is the one change that has no line in the audit.
std::string version(Club& club) {
  const SqlRow row = *club.database().first(
      "SELECT (SELECT max(id) FROM changes), "
      "(SELECT sum(entries) FROM fights WHERE stage IN ('open', 'waiting'))");
  return std::to_string(row[0].whole()) + "-" + std::to_string(row[1].whole());
}

std::string version_of_audit(Club& club) {
  return std::to_string(club.database().value("SELECT max(id) FROM changes").whole());
}

// A restore takes the audit back, so the last line's id alone may come twice. A fight can begin or halt with
// no line, and a list has only the newest fights.
std::string version_of_lists(Club& club) {
  return club.database()
      .value(
          "SELECT ifnull((SELECT id || ' ' || time || words FROM changes ORDER BY id DESC LIMIT 1), '') || "
          "ifnull(group_concat(id || stage), '') FROM (SELECT id, stage FROM fights WHERE stage IN ('open', "
          "'waiting', 'halted') ORDER BY id DESC LIMIT ?)",
          {Window().most})
      .text();
}

std::string version_of_own_fights(Club& club, std::int64_t link) {
  return club.database()
      .value(
          "SELECT ifnull(group_concat(id || ':' || entries), '') FROM link_characters "
          "JOIN participants USING (character) JOIN fights ON id = fight "
          "WHERE link = ? AND stage IN ('open', 'waiting', 'halted')",
          {link})
      .text();
}

}  // namespace sekundant::club
