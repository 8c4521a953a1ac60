#include "club/state/fight_store.h"

#include <algorithm>

#include "base/document/parse.h"
#include "base/text/message.h"
#include "club/state/carry_over.h"
#include "club/state/challenges.h"
#include "club/state/restores.h"
#include "club/storage/database.h"
#include "tools/proof/crypto.h"
#include "tools/proof/entry.h"

namespace sekundant::club {
namespace {

SqlRow fight_row(Club& club, std::int64_t id) {
  auto row =
      club.database().first("SELECT secret, opening, entries, deadline FROM fights WHERE id = ?", {id});
  if (!row) throw missing_number(club, Series::fights, id);
  return std::move(*row);
}

// Entries are only ever added, so those up to the row's count are one moment's worth.
proof::FightRecord replay_fight(Club& club, std::int64_t id, const SqlRow& row, bool narrates_past) {
  Database& database = club.database();
  club.expect_time_left();
  const Document opening = database.stored(row[1]);
  const std::vector<SqlRow> entries = database.query(
      "SELECT entry FROM entries WHERE fight = ? AND number <= ? ORDER BY number", {id, row[2]});
  try {
    proof::Opening terms = proof::Opening::from(opening);
    const Rules rules = rules_of(club, terms);
    proof::FightRecord record(std::move(terms), rules);
    record.narrate(narrates_past);
    for (const SqlRow& entry : entries) {
      club.expect_time_left();
      record.replay(parse_json(entry[0].text(), "JSON"));
    }
    record.narrate(true);
    if (std::ssize(entries) != row[2].whole()) throw Problem(message("proof.missing_field", "entries"));
    if (!row[0].text().empty() && !proof::is_hex(row[0].text()))
      throw Problem(message("proof.malformed", "secret"));
    return record;
  } catch (const OutOfTime&) {
    throw;
  } catch (const proof::NewerLanguage&) {
    throw;
  } catch (const Problem& problem) {
    throw database.damaged(message("club.fight_title", id) + ". " + problem.text);
  }
}

// Link 0 is the anchor. The keeper's chain begins at a hash that no link of the other gives away.
std::string chain_link(const std::string& secret, proof::Chain chain, std::int64_t number) {
  return proof::hash_times(chain == proof::Chain::keeper ? proof::sha256("keeper " + secret) : secret,
                           most_rolling_entries - number);
}

SqlValue arrivals_in(const Referee& referee) {
  Document arrivals = Document::list();
  for (const Sheet& sheet : std::span(referee.lineup().fighters).subspan(referee.first_fighters()))
    arrivals.push(Document::table({{"name", sheet.name}, {"side", sheet.side}}));
  return arrivals.items().empty() ? SqlValue() : SqlValue(arrivals.json());
}

bool is_closed(proof::Stage stage) { return stage == proof::Stage::over || stage == proof::Stage::abandoned; }

}  // namespace

proof::Anchors anchors_of(const std::string& secret) {
  return {chain_link(secret, proof::Chain::fighters, 0), chain_link(secret, proof::Chain::keeper, 0)};
}

std::optional<std::int64_t> ready_by(const proof::Opening& opening, std::int64_t since) {
  const std::int64_t allowed = opening.move_seconds > 0 ? opening.move_seconds : opening.round_seconds;
  return allowed == 0 ? std::nullopt : std::optional(opening.moment_after(since, allowed));
}

Rules rules_of(Club& club, const proof::Opening& opening) {
  return pinned(club, opening.rules, opening.language_version());
}

Fight answer_to_repeat(Club& club, std::int64_t id, std::int64_t before, std::optional<std::int64_t> after,
                       bool narrates_past) {
  Fight fight = load_fight(club, id);
  fight.entries_before = before;
  const std::vector<Document>& entries = fight.record.entries();
  proof::FightRecord& earlier =
      fight.earlier.emplace(fight.record.opening(), rules_of(club, fight.record.opening()));
  for (std::int64_t entry = 0; entry < std::min<std::int64_t>(after.value_or(INT64_MAX), std::ssize(entries));
       ++entry) {
    // As the first time, since a move that is told alone spells out sums that the past has shown already.
    earlier.narrate(narrates_past || entry >= before);
    earlier.replay(entries[entry]);
  }
  return fight;
}

StoredFight::Saved::Saved(const proof::FightRecord& record)
    : entries(record.entries().size()),
      stage(record.stage()),
      plays(record.plays()),
      restores(record.commitments().size()),
      awaits_seals(record.awaits_seals()) {}

StoredFight::StoredFight(Club& club, std::int64_t id, bool narrates_past)
    : StoredFight(club, id, fight_row(club, id), narrates_past) {}

StoredFight::StoredFight(Club& club, std::int64_t id, const SqlRow& row, bool narrates_past)
    : club_(club),
      secret_(row[0].text()),
      fight_{id, replay_fight(club, id, row, narrates_past)},
      saved_(record()) {
  fight_.entries_before = saved_.entries;
  fight_.deadline = row[3].maybe_whole();
  const std::vector<int> players = record().players();
  const std::vector<SqlRow> participants =
      club.database().query("SELECT character FROM participants WHERE fight = ? ORDER BY place", {id});
  if (participants.size() != players.size()) throw club.database().damaged(message("club.fight_title", id));
  fight_.characters.resize(record().lineup().fighters.size());
  for (std::size_t index = 0; index < players.size(); ++index)
    fight_.characters[players[index]] = participants[index][0].whole();
}

void StoredFight::add_characters(const Cast& added) {
  fight_.characters.insert(fight_.characters.end(), added.begin(), added.end());
}

std::int64_t StoredFight::time() const { return std::max(club_.now(), fight_.record.last_time()); }

proof::Occasion StoredFight::occasion(proof::Chain kind) const {
  if (!has_chain_left()) throw proof::refusal(message("club.fight_too_long", most_rolling_entries));
  if (!has_secret()) throw club_.database().damaged(message("club.fight_title", fight_.id));
  const proof::Chains& chains = fight_.record.chains();
  return {time(), chain_link(secret_, chains.chain_for(kind), chains.links_used(kind) + 1)};
}

void StoredFight::renew_secret(std::optional<std::int64_t> lost_entries) {
  secret_ = proof::random_hex();
  record().note_restore(anchors_of(secret_), lost_entries, time());
  club_.database().run("UPDATE fights SET secret = ? WHERE id = ?", {secret_, fight_.id});
  club_.database().run("DELETE FROM secret_moves WHERE fight = ?", {fight_.id});
}

// A clock that reads earlier than the fight's own opening is the one that is wrong.
bool StoredFight::settle_clock() {
  const std::int64_t now = club_.now();
  if (now + clock_tolerance >= record().last_time() || now < record().opening().time) return false;
  record().note_clock(now);
  return true;
}

void StoredFight::expect_room() const {
  const SqlValue bytes = club_.database().value(
      "SELECT ifnull(sum(length(CAST(entry AS BLOB))), 0) FROM entries WHERE fight = ?", {fight_.id});
  if (bytes.whole() >= most_record_bytes)
    throw proof::refusal(message("club.fight_too_large", most_record_bytes >> 20));
}

std::vector<proof::Submission> StoredFight::secret_moves() const {
  std::vector<proof::Submission> secrets;
  // Those that were just opened keep their rows until the fight is saved.
  if (!fight_.record.holds_secrets()) return secrets;
  for (const SqlRow& row :
       club_.database().query("SELECT secret FROM secret_moves WHERE fight = ? ORDER BY place", {fight_.id}))
    secrets.push_back(fight_.record.submission_in(club_.database().stored(row[0])));
  return secrets;
}

void StoredFight::hand_in_secret(proof::Submission submission, std::optional<std::int64_t> link) {
  submission.salt = proof::random_hex(16);
  Document secret = record().document_of(submission);
  const int fighter = submission.declaration.actor.value();
  record().add_secret(fighter, proof::digest_of(secret), time());
  club_.database().run("INSERT INTO secret_moves VALUES (?, ?, ?)",
                       {fight_.id, fighter, secret.set("link", link).json()});
  if (record().awaited().empty()) record().reveal(secret_moves(), occasion());
}

bool StoredFight::settle_lapse() {
  proof::FightRecord& fight = record();
  const auto end = deadline();
  if (!end || time() < *end) return false;
  if (fight.stage() != proof::Stage::open) {
    std::vector<int> late = fight.awaited();
    std::erase_if(late, [&](int fighter) { return !told_of_lapse_.insert(fighter).second; });
    announce_to(FeedEvent::Kind::lapsed, late, fight.entries().size());
    fight.lapse(secret_moves(), occasion());
  } else if (fight.has_started()) {
    fight.start(occasion());
  } else {
    fight.abandon(std::string(proof::reason_not_ready), time());
    note_change(
        club_, {.kind = "abandon", .words = message("proof.fight_not_begun", fight_.id), .fight = fight_.id});
  }
  return true;
}

// A fight that a restore has reopened is never called off, or the loser would only have to stay away. It goes
// on with the phrases that it has, which a sealed one cannot.
std::optional<std::int64_t> StoredFight::deadline() const {
  const proof::FightRecord& fight = fight_.record;
  if (!has_chain_left()) return std::nullopt;
  if (fight.stage() != proof::Stage::open) return fight.deadline();
  if (fight.awaited().empty() || (fight.has_started() && fight.opening().sealed)) return std::nullopt;
  std::optional<std::int64_t> end = fight_.deadline;
  for (std::size_t index = saved_.entries; index < fight.entries().size(); ++index) {
    const proof::EntryKind kind = proof::Entry(fight.entries()[index]).kind();
    const bool is_step = kind == proof::EntryKind::seal || kind == proof::EntryKind::phrase;
    if (is_step || (end && kind == proof::EntryKind::clock)) end = ready_by(fight.opening(), time());
    if (kind == proof::EntryKind::restore) end.reset();
  }
  return end;
}

// A lapse gives the next move its full time, so only a round's deadline can still be past after one.
void StoredFight::play_what_is_due() {
  while (has_chain_left() && record().stage() == proof::Stage::waiting) {
    if (record().left_move_due()) {
      record().make_left_move(occasion());
    } else if (!record().deadline_ends_round() || !settle_lapse()) {
      return;
    }
  }
}

void StoredFight::save() {
  // What follows from a move is the rules' doing.
  const ActingAs nobody(club_, std::nullopt);
  proof::FightRecord& fight = record();
  play_what_is_due();

  // Fighters who were summoned have no character.
  fight_.characters.resize(fight.lineup().fighters.size());
  Database& database = club_.database();
  for (std::size_t number = saved_.entries; number < fight.entries().size(); ++number) {
    const Document& entry = fight.entries()[number];
    database.run("INSERT INTO entries VALUES (?, ?, ?)", {fight_.id, number + 1, entry.json()});
    if (!proof::Entry(entry).secrets().empty())
      database.run("DELETE FROM secret_moves WHERE fight = ?", {fight_.id});
  }
  const auto winner = fight.stage() == proof::Stage::over ? fight.referee().winner() : std::nullopt;
  // Whoever opens the last seal can foresee the dice, so abandoning then must not spare him the rest.
  const bool was_decided = fight.has_started() || (fight.opening().sealed && !fight.phrases().empty());

  fight_.deadline = deadline();
  database.run(
      "UPDATE fights SET stage = ?, started = max(started, ?), winner = ?, entries = ?, deadline = ?, "
      "changed = ?, arrivals = ? WHERE id = ?",
      {proof::id_of(fight.stage()), was_decided,
       winner ? SqlValue(sides_of(fight.lineup())[*winner]) : SqlValue(), fight.entries().size(),
       fight_.deadline, fight.last_time(), arrivals_in(fight.referee()), fight_.id});
  if (is_closed(fight.stage()) && !is_closed(saved_.stage)) carry_over(club_, fight_);
  for (const auto& character : fight_.characters) {
    if (character && is_closed(fight.stage())) close_impossible_challenges(club_, *character);
  }
  announce_changes();
  saved_ = Saved(fight);
}

void StoredFight::announce_to(FeedEvent::Kind kind, const std::vector<int>& fighters, std::size_t since) {
  for (const int fighter : fighters) {
    if (const auto character = fight_.characters[fighter])
      announce(club_, {.kind = kind, .character = character, .fight = fight_.id, .since = since});
  }
}

// A fighter is told once for each thing that is wanted of him. Another's seal, phrase or secret move asks
// nothing new of those who were awaited already.
void StoredFight::announce_changes() {
  const proof::FightRecord& fight = record();
  if (is_closed(fight.stage()) && !is_closed(saved_.stage))
    announce_to(FeedEvent::Kind::ended, fight.players(), saved_.entries);
  if (fight.plays() != saved_.plays || fight.commitments().size() != saved_.restores ||
      fight.awaits_seals() != saved_.awaits_seals)
    announce_to(FeedEvent::Kind::your_move, fight.awaited(), saved_.entries);
}

}  // namespace sekundant::club
