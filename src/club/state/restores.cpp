#include "club/state/restores.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/moment.h"
#include "club/state/feed.h"
#include "club/state/fight_store.h"
#include "club/state/rolls.h"
#include "club/storage/database.h"
#include "tools/proof/crypto.h"
#include "tools/proof/scheme.h"

namespace sekundant::club {
namespace {

// "3, 5–9"
Text ranges_of(const std::vector<std::int64_t>& numbers) {
  std::vector<Text> ranges;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    ranges.emplace_back(std::to_string(numbers[first]) +
                        (last > first ? "–" + std::to_string(numbers[last]) : ""));
  }
  return join(ranges);
}

Document lost_document(const std::optional<Losses>& losses) {
  if (!losses) return {};
  return Document::table({{"fights", Document::list({losses->fights.begin(), losses->fights.end()})},
                          {"rolls", Document::list({losses->rolls.begin(), losses->rolls.end()})}});
}

std::vector<std::int64_t> numbers_in(const Document& list) {
  std::vector<std::int64_t> numbers;
  for (const Document& number : list.items()) numbers.push_back(number.whole());
  return numbers;
}

}  // namespace

Document Restore::document() const {
  return Document::table({{"time", time},
                          {"lost", lost_document(losses)},
                          {"last_fight", last_fight},
                          {"last_roll", last_roll}});
}

Text Restore::in_words(const TimeZone& zone) const {
  std::vector<Text> words{message("club.restored_at", moment_in_words(time, zone))};
  if (!losses) {
    words.push_back(
        message("club.losses_unknown", std::to_string(last_fight + 1), std::to_string(last_roll + 1)));
    return join(words, " ");
  }
  if (!losses->fights.empty()) words.push_back(message("club.fights_lost", ranges_of(losses->fights)));
  if (!losses->rolls.empty()) words.push_back(message("club.rolls_lost", ranges_of(losses->rolls)));
  if (words.size() == 1) words.push_back(message("club.no_numbers_lost"));
  return join(words, " ");
}

std::vector<Restore> restores(Club& club) {
  std::vector<Restore> all;
  for (const SqlRow& row :
       club.database().query("SELECT time, lost, last_fight, last_roll FROM restores ORDER BY time, rowid")) {
    Restore& one = all.emplace_back(Restore{row[0].whole(), {}, row[2].whole(), row[3].whole()});
    if (!row[1].maybe_text()) continue;
    const Document lost = club.database().stored(row[1]);
    one.losses = {numbers_in(lost["fights"]), numbers_in(lost["rolls"])};
  }
  return all;
}

Restore record_restore(Club& club, const std::optional<Losses>& losses) {
  Database& database = club.database();
  Restore made{club.now(), losses, next_number(club, Series::fights) - 1,
               next_number(club, Series::rolls) - 1};
  if (losses && !losses->fights.empty()) made.last_fight = std::max(made.last_fight, losses->fights.back());
  if (losses && !losses->rolls.empty()) made.last_roll = std::max(made.last_roll, losses->rolls.back());
  database.run("INSERT INTO restores VALUES (?, ?, ?, ?, ?)",
               {proof::random_hex(8), made.time, losses ? SqlValue(lost_document(losses).json()) : SqlValue(),
                made.last_fight, made.last_roll});
  announce(club, {.kind = FeedEvent::Kind::restored});
  note_change(club,
              {.kind = "restore", .words = made.in_words(club.time_zone()), .details = made.document()});

  // A backup that was made on the way to deletion must not bring that day back.
  database.run("DELETE FROM settings WHERE name = 'deletion'");
  renew_roll_secrets(club);
  for (const FightSummary& summary : list_fights(club, {.unfinished = true}, {.most = INT64_MAX})) {
    std::optional<std::int64_t> lost;
    if (losses) lost = losses->entries.contains(summary.id) ? losses->entries.at(summary.id) : 0;
    StoredFight fight(club, summary.id, false);
    fight.renew_secret(lost);
    fight.save();
  }
  return made;
}

std::int64_t next_number(Club& club, Series series) {
  Database& database = club.database();
  const bool of_fights = series == Series::fights;
  const SqlValue stored =
      database.value(of_fights ? "SELECT max(id) FROM fights" : "SELECT max(id) FROM rolls");
  const SqlValue given_out = database.value(of_fights ? "SELECT max(last_fight) FROM restores"
                                                      : "SELECT max(last_roll) FROM restores");
  return 1 + std::max(stored.whole(), given_out.whole());
}

proof::Succession next_succession(Club& club, Series series) {
  Database& database = club.database();
  const auto last =
      database.first(series == Series::fights ? "SELECT id, opening FROM fights ORDER BY id DESC LIMIT 1"
                                              : "SELECT id, body FROM rolls ORDER BY id DESC LIMIT 1");
  if (!last) return {proof::newest_scheme};
  const Document stored = database.stored(last->at(1));
  return {proof::newest_scheme,
          proof::Previous{last->at(0).whole(),
                          proof::digest_of(series == Series::fights ? stored : stored["opening"])}};
}

Problem missing_number(Club& club, Series series, std::int64_t number) {
  const bool of_fights = series == Series::fights;
  Text words = message(of_fights ? "club.unknown_fight" : "club.unknown_roll", number);
  for (const Restore& one : restores(club)) {
    if (one.losses && std::ranges::count(of_fights ? one.losses->fights : one.losses->rolls, number) > 0)
      words += " " + one.in_words(club.time_zone());
  }
  return Problem(words, Problem::Kind::not_found);
}

}  // namespace sekundant::club
