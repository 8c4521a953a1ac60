// The operations on a fight that is open.
#include "club/state/fights.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/moment.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "club/state/carry_over.h"
#include "club/state/fight_store.h"
#include "club/state/muster.h"
#include "club/storage/database.h"
#include "tools/fight_file/fields.h"
#include "tools/fight_file/fight.h"
#include "tools/proof/entry.h"
#include "tools/proof/verify.h"

namespace sekundant::club {
namespace {

// Of a row of `fights`, at the time ?1: its time is up, or the clock has been set back since it changed.
const std::string needs_settling = "(deadline <= ?1 OR (stage IN ('open', 'waiting') AND changed > ?1 + " +
                                   std::to_string(clock_tolerance) +
                                   " AND json_extract(opening, '$.time') <= ?1))";

// Lets the deadline lapse, or notes that the clock was set back, and says whether a move lapsed. It has a
// transaction of its own, so that it stands even if what the caller came for is refused.
bool settle(Club& club, std::int64_t id) {
  bool lapsed = false;
  if (!club.database().first("SELECT 1 FROM fights WHERE id = ?2 AND " + needs_settling, {club.now(), id}))
    return false;
  const ActingAs nobody(club, std::nullopt);
  club.transaction([&] {
    StoredFight stored(club, id, false);
    const bool was_set_back = stored.settle_clock();
    lapsed = stored.settle_lapse();
    if (lapsed || was_set_back) stored.save();
  });
  return lapsed;
}

// Whether a change was meant for the fight as it stood before a lapse.
enum class Timing : std::uint8_t { any_time, in_turn };

struct FightChange {
  Document what;
  std::string actor;  // Empty for the keeper. Each names his requests apart, so none can take another's name.
  Timing timing = Timing::any_time;
};

std::string actor_in(const Document& move) { return value_at(move, FightKey::actor).text(); }

Fight change_fight(Club& club, std::int64_t id, const Guard& guard, const FightChange& asked,
                   const std::function<void(StoredFight&)>& change) {
  const FightSummary before = fight_summary(club, id);
  const bool lapsed = settle(club, id);
  std::optional<Fight> fight;
  const std::string scope = "fight " + std::to_string(id) + " " + fold(asked.actor);
  const Receipt receipt = once(club, scope, guard.request, asked.what, [&] {
    if (lapsed && asked.timing == Timing::in_turn)
      throw proof::refusal(
          message("proof.too_late", moment_in_words(before.deadline.value_or(club.now()), club.time_zone())));
    StoredFight stored(club, id, !guard.news_only);
    // A move that names no count was meant for the fight as it stood when the request came.
    const auto seen = guard.seen || asked.timing == Timing::any_time ? guard.seen : before.entries;
    if (seen && !is_current(stored.record(), *seen)) throw proof::refusal(message("club.overtaken", id));
    change(stored);
    stored.save();
    fight = stored.release();
    return Receipt{static_cast<std::int64_t>(fight->entries_before), std::ssize(fight->record.entries())};
  });
  return fight ? std::move(*fight)
               : answer_to_repeat(club, id, receipt.number, receipt.entries, !guard.news_only);
}

int fighter_named(const proof::FightRecord& record, const Document& name) {
  return read_fighter(record.lineup().fighters, name,
                      InputPlace().within(label_of(FightKey::fighter), "actor"));
}

void expect_room_to_leave(const proof::FightRecord& record, const std::string& fighter) {
  const auto left = std::ranges::count_if(record.entries(), [&](const proof::Entry& entry) {
    return entry.kind() == proof::EntryKind::standing && entry.fighter() == fighter &&
           !entry.left_move().is_null();
  });
  if (left >= most_left_moves) throw proof::refusal(message("club.too_many_answers", most_left_moves));
}

void expect_unknown_phrase(const proof::FightRecord& record, const std::string& seal) {
  if (!record.awaits_seals()) return;
  for (const proof::Entry entry : record.entries()) {
    if (!entry.phrase().empty() && proof::seal_of(record.commitment(), entry.phrase()) == seal)
      throw proof::refusal(message("club.phrase_is_known"), "seal");
  }
}

void audit_keepers_move(Club& club, std::int64_t id, const proof::FightRecord& record,
                        const Declaration& move) {
  const Program& program = record.program();
  const Text action =
      move.correction ? message("input.correct") : program.lexicon.label(program.moves[move.move].id);
  note_change(club, {.kind = move.correction ? "correct" : "event",
                     .words = message("club.keeper_moved", id, action, record.entries().size()),
                     .fight = id,
                     .reason = move.correction ? move.correction->reason : "",
                     .details = document_of(scope_of(record.referee()), move)});
}

void expect_room_for_check(const proof::FightRecord& record, int fighter) {
  const auto made = std::ranges::count_if(record.entries(), [&](const proof::Entry& entry) {
    return entry.kind() == proof::EntryKind::check &&
           entry.declared()["move"]["actor"].text() == record.lineup().fighters[fighter].name;
  });
  if (made >= most_checks) throw proof::refusal(message("campaign.too_many_checks", most_checks));
}

void bring_in(Club& club, StoredFight& fight, const Document& move, std::vector<Text>* warnings) {
  proof::FightRecord& record = fight.record();
  proof::Submission submission;
  Muster muster = muster_latecomers(club, fight.fight(), move, submission.declaration);
  const int first = static_cast<int>(record.lineup().fighters.size());
  record.move(submission, fight.occasion(proof::Chain::keeper));
  if (proof::Entry(record.entries().back()).fault() != proof::Fault::none) return;
  seat_characters(club, record.opening(), muster, first);
  fight.add_characters(muster.characters);
  std::vector<Text> names;
  names.reserve(muster.lineup.fighters.size());
  for (const Sheet& sheet : muster.lineup.fighters) names.emplace_back(sheet.name);
  note_change(club, {.kind = "event",
                     .words = message("campaign.brought_in", record.opening().number, all_of(names)) +
                              muster.overrides_in_words,
                     .fight = record.opening().number});
  if (warnings != nullptr) *warnings = std::move(muster.warnings);
}

Fight add_phrase(Club& club, std::int64_t id, const std::optional<std::string>& fighter,
                 const std::string& phrase, const Guard& guard, bool may_start) {
  const FightChange asked{Document::list({"phrase", fighter, phrase}), fighter.value_or("")};
  return change_fight(club, id, guard, asked, [&](StoredFight& fight) {
    proof::FightRecord& record = fight.record();
    record.add_phrase({fighter ? std::optional(fighter_named(record, *fighter)) : std::nullopt, phrase},
                      fight.time());
    if (may_start && record.awaited().empty()) record.start(fight.occasion());
  });
}

}  // namespace

bool is_current(const proof::FightRecord& record, std::int64_t seen) {
  const std::vector<Document>& entries = record.entries();
  return seen >= 0 && seen <= std::ssize(entries) &&
         std::none_of(entries.begin() + seen, entries.end(), [](const proof::Entry& entry) {
           return entry.is_play() && entry.kind() != proof::EntryKind::check;
         });
}

Fight hand_in_seal(Club& club, std::int64_t id, std::string_view fighter, std::string_view seal,
                   const Guard& guard) {
  const FightChange asked{Document::list({"seal", fighter, seal}), std::string(fighter)};
  return change_fight(club, id, guard, asked, [&](StoredFight& fight) {
    expect_unknown_phrase(fight.record(), proof::typed_hex(seal));
    fight.record().add_seal(fighter_named(fight.record(), fighter), proof::typed_hex(seal), fight.time());
  });
}

Fight give_phrase(Club& club, std::int64_t id, const std::optional<std::string>& fighter,
                  const std::string& phrase, const Guard& guard) {
  return add_phrase(club, id, fighter, phrase, guard, false);
}

Fight give_phrase_and_start(Club& club, std::int64_t id, const std::optional<std::string>& fighter,
                            const std::string& phrase, const Guard& guard) {
  return add_phrase(club, id, fighter, phrase, guard, true);
}

Fight start_fight(Club& club, std::int64_t id, const std::vector<std::string>& phrases, const Guard& guard) {
  const FightChange asked{Document::list({"start", Document::list({phrases.begin(), phrases.end()})})};
  return change_fight(club, id, guard, asked, [&](StoredFight& fight) {
    for (const std::string& phrase : phrases) fight.record().add_phrase({{}, phrase}, fight.time());
    fight.record().start(fight.occasion());
  });
}

Fight make_move(Club& club, std::int64_t id, const Document& move, const std::string& phrase,
                const Guard& guard, std::vector<Text>* warnings) {
  const FightChange asked{Document::list({"move", move, phrase}), actor_in(move), Timing::in_turn};
  return change_fight(club, id, guard, asked, [&](StoredFight& fight) {
    proof::FightRecord& record = fight.record();
    if (is_joining(record.program(), move)) {
      fight.expect_room();
      return bring_in(club, fight, move, warnings);
    }
    const proof::Submission submission{read_declaration(scope_of(record.referee()), move),
                                       typed_text(phrase, "phrase")};
    fight.expect_room();
    record.screen(submission);
    if (record.must_be_secret(submission.declaration)) return fight.hand_in_secret(submission, guard.link);
    if (record.referee().is_check(submission.declaration)) {
      expect_room_for_check(record, *submission.declaration.actor);
      return record.move(submission, fight.occasion(proof::Chain::keeper));
    }
    if (submission.declaration.actor) return record.move(submission, fight.occasion());
    if (const auto& correction = submission.declaration.correction)
      carry_over_correction(club, fight.fight(), *correction);
    if (!fight.has_secret()) fight.renew_secret({});
    record.move(submission, fight.occasion(proof::Chain::keeper));
    audit_keepers_move(club, id, record, submission.declaration);
  });
}

Fight leave_in_advance(Club& club, std::int64_t id, proof::Advance kind, const Document& move,
                       const Guard& guard) {
  const FightChange asked{Document::list({kind == proof::Advance::order ? "order" : "standing", move}),
                          actor_in(move)};
  return change_fight(club, id, guard, asked, [&](StoredFight& fight) {
    proof::FightRecord& record = fight.record();
    const int fighter = fighter_named(record, value_at(move, FightKey::actor));
    std::optional<Declaration> declaration;
    if (!is_blank(value_at(move, FightKey::action))) {
      declaration = read_declaration(scope_of(record.referee()), move);
      fight.expect_room();
      expect_room_to_leave(record, record.lineup().fighters[fighter].name);
    }
    record.leave_in_advance(fighter, kind, declaration, fight.time());
  });
}

Fight leave_to_tactics(Club& club, std::int64_t id, const Guard& guard) {
  return change_fight(club, id, guard, {"tactics"}, [&](StoredFight& fight) {
    fight.record().leave_to_tactics(fight.secret_moves(), fight.occasion());
    note_change(club, {.kind = "tactics", .words = message("club.left_to_tactics", id), .fight = id});
  });
}

Fight abandon_fight(Club& club, std::int64_t id, const std::string& reason, const Guard& guard) {
  return change_fight(club, id, guard, {Document::list({"abandon", reason})}, [&](StoredFight& fight) {
    fight.record().abandon(reason, fight.time());
    note_change(
        club,
        {.kind = "abandon", .words = message("club.fight_abandoned", id), .fight = id, .reason = reason});
  });
}

bool may_withdraw(const proof::FightRecord& record, int fighter) {
  const std::vector<int> awaited = record.awaited();
  return !record.has_started() && !awaited.empty() && !record.lineup().fighters[fighter].is_monster() &&
         std::ranges::count(awaited, fighter) == 0;
}

Fight withdraw_from_fight(Club& club, std::int64_t id, std::string_view fighter, const Guard& guard) {
  const FightChange asked{Document::list({"withdraw", fighter}), std::string(fighter)};
  return change_fight(club, id, guard, asked, [&](StoredFight& fight) {
    proof::FightRecord& record = fight.record();
    const int place = fighter_named(record, fighter);
    if (!may_withdraw(record, place)) throw proof::refusal(message("proof.only_the_ready_withdraw"));
    record.abandon(std::string(proof::reason_withdrawn), fight.time());
    note_change(club, {.kind = "abandon",
                       .words = message("proof.fight_withdrawn", id, record.names_of({place})),
                       .fight = id});
  });
}

void start_ready_clock(Club& club, const Fight& fight) {
  const proof::Opening& opening = fight.record.opening();
  club.database().run("UPDATE fights SET deadline = ? WHERE id = ?",
                      {ready_by(opening, opening.time), fight.id});
}

std::vector<Declaration> own_secret_moves(Club& club, const Fight& fight, std::int64_t link) {
  std::vector<Declaration> moves;
  for (const SqlRow& row : club.database().query(
           "SELECT secret FROM secret_moves WHERE fight = ? AND json_extract(secret, '$.link') = ?",
           {fight.id, link}))
    moves.push_back(fight.record.submission_in(club.database().stored(row[0])).declaration);
  return moves;
}

Fight load_fight(Club& club, std::int64_t id) {
  settle(club, id);
  return StoredFight(club, id).release();
}

Document fight_proof(Club& club, std::int64_t id) {
  settle(club, id);
  return club.sign(StoredFight(club, id, false).record().body());
}

std::vector<std::int64_t> settle_lapses(Club& club) {
  std::vector<std::int64_t> changed;
  std::optional<Problem> first_failure;
  for (const SqlRow& row : club.database().query(
           "SELECT id FROM fights INDEXED BY fights_by_deadline WHERE deadline IS NOT NULL AND " +
               needs_settling,
           {club.now()})) {
    try {
      if (settle(club, row[0].whole())) changed.push_back(row[0].whole());
    } catch (const Problem& problem) {
      // One damaged fight must not keep the others waiting.
      if (!first_failure) first_failure = problem;
    }
  }
  if (first_failure) throw Problem(*first_failure);
  return changed;
}

std::optional<std::int64_t> next_deadline(Club& club) {
  return club.database().value("SELECT min(deadline) FROM fights WHERE deadline IS NOT NULL").maybe_whole();
}

}  // namespace sekundant::club
