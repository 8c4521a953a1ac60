// A fight between its rows in the file and its record in memory. For the operations of this folder only.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "club/state/feed.h"
#include "club/state/fights.h"
#include "club/storage/database.h"

namespace sekundant::club {

class StoredFight {
 public:
  // Replays it, and so finds any damage. Without `narrates_past` that is much quicker, but the protocol has
  // only what is added afterwards.
  StoredFight(Club& club, std::int64_t id, bool narrates_past = true);

  proof::FightRecord& record() { return fight_.record; }
  const Fight& fight() const { return fight_; }
  Fight release() { return std::move(fight_); }
  // For those whom the last entry has brought in.
  void add_characters(const Cast& added);

  // Now, or the last entry's time if the clock has been set back.
  std::int64_t time() const;
  // For the next entry that rolls.
  proof::Occasion occasion(proof::Chain kind = proof::Chain::fighters) const;
  // False for a finished fight that came from a download, until it is renewed.
  bool has_secret() const { return !secret_.empty(); }
  // Puts a restore on its record, with fresh chains.
  void renew_secret(std::optional<std::int64_t> lost_entries);
  // Throws a Problem if the record is too large to take another move.
  void expect_room() const;

  std::vector<proof::Submission> secret_moves() const;
  void hand_in_secret(proof::Submission submission, std::optional<std::int64_t> link);
  // If the time is up, lets the tactic move, or stops waiting for those who are not ready. Says whether it
  // did.
  bool settle_lapse();
  // Notes it if the clock has been set back since the last entry, and says whether it did.
  bool settle_clock();

  // Makes the left moves that are due and the lapses of a round that is overdue, writes the new entries, and
  // carries over what a finished fight leaves. Call it inside the transaction that loaded the fight.
  void save();

 private:
  StoredFight(Club& club, std::int64_t id, const SqlRow& row, bool narrates_past);

  std::optional<std::int64_t> deadline() const;
  void play_what_is_due();
  void announce_to(FeedEvent::Kind kind, const std::vector<int>& fighters, std::size_t since);
  void announce_changes();
  bool has_chain_left() const { return fight_.record.plays() < most_rolling_entries; }

  Club& club_;
  std::string secret_;
  Fight fight_;
  std::set<int> told_of_lapse_;  // One round may end in many lapses, and each fighter hears of it once.
  // How it stood when it was last written.
  struct Saved {
    explicit Saved(const proof::FightRecord& record);
    std::size_t entries;
    proof::Stage stage;
    std::int64_t plays;
    std::size_t restores;
    bool awaits_seals;
  } saved_;
};

// In seconds. A clock that is behind the record by less is only waited for.
inline constexpr std::int64_t clock_tolerance = 600;

// When the time for getting ready is up, if it is counted from that moment. None if the fight has no clock.
std::optional<std::int64_t> ready_by(const proof::Opening& opening, std::int64_t since);

// The ends of the two chains that begin at a fight's secret.
proof::Anchors anchors_of(const std::string& secret);

// The answer to a request that is sent again, which took the fight from `before` entries to `after`.
Fight answer_to_repeat(Club& club, std::int64_t id, std::int64_t before, std::optional<std::int64_t> after,
                       bool narrates_past = true);

}  // namespace sekundant::club
