// Opens a fight, and commits to its dice.
#include <algorithm>

#include "base/text/message.h"
#include "base/text/moment.h"
#include "club/state/fight_store.h"
#include "club/state/muster.h"
#include "club/state/profile.h"
#include "club/state/restores.h"
#include "club/storage/database.h"
#include "tools/fight_file/stored.h"
#include "tools/proof/crypto.h"

namespace sekundant::club {
namespace {

// The zone's offset of today holds for the whole fight.
std::optional<DailyHours> pause_for(Club& club, const Terms& terms) {
  const Profile own = profile(club);
  if (!own.night_pause || (terms.move_seconds == 0 && terms.round_seconds == 0)) return std::nullopt;
  return own.night_pause->later_by(-utc_offset(club.now(), own.time_zone));
}

std::int64_t store_opening(Club& club, const Terms& terms, Muster& muster) {
  if (std::ranges::all_of(muster.own_sheets, &Sheet::is_monster))
    throw terms.place.within({}, "fighter").problem(message("bestiary.only_monsters"));
  if (terms.move_seconds < 0 || terms.move_seconds > proof::longest_move_time)
    throw Problem(message("club.move_time_too_long", duration_in_words(proof::longest_move_time)),
                  Problem::Kind::bad_input, "time");
  if (terms.round_seconds < 0 || terms.round_seconds > proof::longest_move_time)
    throw Problem(message("timing.round_time_too_long", duration_in_words(proof::longest_move_time)),
                  Problem::Kind::bad_input, "round_time");
  Database& database = club.database();
  const Program& program = *terms.rules;
  const std::string secret = proof::random_hex();
  const proof::Opening opening{.club = club.public_key(),
                               .number = next_number(club, Series::fights),
                               .time = club.now(),
                               .anchors = anchors_of(secret),
                               .sealed = terms.sealed,
                               .move_seconds = terms.move_seconds,
                               .round_seconds = terms.round_seconds,
                               .pause = pause_for(club, terms),
                               .rules = pin(club, program),
                               .language = program.language,
                               .lineup = proof::portable(document_of(program, muster.lineup)),
                               .succession = next_succession(club, Series::fights)};
  const std::int64_t id = opening.number;
  const std::int64_t date = muster.lineup.date.days;
  database.run(
      "INSERT INTO fights (id, secret, digest, opening, stage, rules, date, changed) "
      "VALUES (?, ?, ?, ?, 'open', ?, ?, ?)",
      {id, secret, opening.rules, opening.document().json(), program.name, date, opening.time});
  seat_characters(club, opening, muster, 0);
  std::vector<Text> names;
  for (std::size_t place = 0; place < muster.characters.size(); ++place) {
    names.emplace_back(muster.lineup.fighters[place].name);
    if (const auto character = muster.characters[place])
      announce(club, {.kind = FeedEvent::Kind::your_move, .character = character, .fight = id, .since = 0});
  }
  note_change(club, {.kind = "open",
                     .words = message("club.fight_opened", id, all_of(names)) + muster.overrides_in_words,
                     .fight = id});
  return id;
}

}  // namespace

Lineup planned_lineup(Club& club, const Terms& terms, std::vector<Text>& warnings) {
  Muster mustered = muster_fight(club, terms);
  warnings = std::move(mustered.warnings);
  return std::move(mustered.lineup);
}

Fight open_fight(Club& club, const Terms& terms, const std::string& request, std::vector<Text>* warnings) {
  std::optional<Fight> fight;
  // It is read back before the commit, so that nothing is stored that could not be replayed.
  club.transaction([&] {
    Document asked = Document::list({terms.rules->name, terms.fight, terms.sealed, terms.move_seconds});
    // The first release had no time for a round, and the requests that it stored must keep their hashes.
    if (terms.round_seconds > 0) asked.push(terms.round_seconds);
    const Receipt receipt = once(club, "open", request, asked, [&] {
      Muster mustered = muster_fight(club, terms);
      if (warnings != nullptr) *warnings = mustered.warnings;
      return Receipt{store_opening(club, terms, mustered)};
    });
    fight = receipt.is_repeat ? answer_to_repeat(club, receipt.number, 0, 0)
                              : StoredFight(club, receipt.number).release();
  });
  return std::move(*fight);
}

}  // namespace sekundant::club
