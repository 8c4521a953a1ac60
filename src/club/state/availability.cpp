#include "club/state/availability.h"

#include <algorithm>

#include "base/text/message.h"
#include "club/state/profile.h"
#include "club/storage/database.h"
#include "tools/proof/scheme.h"

namespace sekundant::club {
namespace {

// Whether a fight under these rules affects the next. A rest is counted only from fights that have begun, so
// two that were open together would slip past it.
bool carries_over(const Program& program) {
  return program.club.rest_days != no_register || !program.club.kept.empty();
}

Rules rules_of_fight(Club& club, std::int64_t fight) {
  const SqlRow row =
      club.database()
          .query("SELECT digest, ifnull(opening ->> 'language', 1) FROM fights WHERE id = ?", {fight})
          .at(0);
  return pinned(club, row[0].text(), static_cast<int>(row[1].whole()));
}

}  // namespace

std::vector<std::int64_t> unfinished_fights(Club& club, const Character& character) {
  if (!character.fight) return {};
  return club.database().wholes(
      "SELECT fight FROM participants JOIN fights ON id = fight WHERE character = ? AND fight >= ? "
      "AND stage IN ('open', 'waiting', 'halted') ORDER BY fight",
      {character.id, character.fight});
}

// If he is in several fights, none of them carries over, so the oldest speaks for all.
bool is_busy(Club& club, const Character& character, const Program& program) {
  return character.fight && (!profile(club).several_fights || carries_over(program) ||
                             carries_over(*rules_of_fight(club, *character.fight)));
}

void expect_idle(const Character& character) {
  if (character.fight) throw proof::refusal(message("club.is_fighting", character.name, *character.fight));
}

// The fight's rules decide, and need not be his own: rule sets may share their characters.
void expect_no_values_to_come(Club& club, const Character& character) {
  if (character.fight && !rules_of_fight(club, *character.fight)->club.kept.empty()) expect_idle(character);
}

Text why_out_of_ranks(const Character& character) {
  if (character.status == Life::dead) return message("club.is_dead", character.name);
  return character.status == Life::retired ? message("club.is_retired", character.name) : Text();
}

Text why_unavailable(Club& club, const Character& character, const Program& program) {
  if (character.status != Life::standing) return why_out_of_ranks(character);
  if (!character.fight || !is_busy(club, character, program)) return {};
  const Text why = message("club.is_fighting", character.name, *character.fight);
  return profile(club).several_fights ? why + " " + message("timing.rules_carry_over") : why;
}

Text status_in_words(Club& club, const Character& character) {
  const std::vector<std::int64_t> fights = unfinished_fights(club, character);
  if (fights.empty()) return label_of(character.status);
  const Text where = fights.size() == 1 ? message("club.in_fight", fights.front())
                                        : message("timing.in_fights", all_of({fights.begin(), fights.end()}));
  return character.status == Life::standing ? where : label_of(character.status) + ", " + where;
}

}  // namespace sekundant::club
