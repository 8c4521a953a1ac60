// The club's fights. An operation that changes one returns it as it then stands, already on disk.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/typed/place.h"
#include "club/state/club.h"
#include "club/state/rule_sets.h"
#include "tools/proof/fight_record.h"

namespace sekundant::club {

// The links in each of a fight's chains of secrets, and so the most moves that it can have. Every move hashes
// its way down the chain, which takes about 5 ms at this length.
inline constexpr std::int64_t most_rolling_entries = 10'000;

// A record takes no move once it is this large, so that its proof stays within what `verify` reads.
inline constexpr std::int64_t most_record_bytes = std::int64_t{8} << 20;

// Standing answers and orders by one fighter in one fight. They use no link, and every later move replays
// them all.
inline constexpr int most_left_moves = 200;

// Checks by one fighter in one fight, so that nobody can use up its moves with them.
inline constexpr int most_checks = 200;

// The characters of a fight, by the order of its lineup. A monster has none.
using Cast = std::vector<std::optional<std::int64_t>>;

struct Fight {
  std::int64_t id = 0;
  proof::FightRecord record;  // All of it is public.
  Cast characters;
  std::size_t entries_before = 0;        // How many it had before the operation that returned it.
  std::optional<std::int64_t> deadline;  // For the move at hand, or for getting ready.
  // If that operation had been carried out before, and so did nothing: the record as it left it.
  std::optional<proof::FightRecord> earlier;

  // What the operation did is this record's entries from `entries_before` on.
  const proof::FightRecord& after_operation() const { return earlier ? *earlier : record; }
};

struct Terms {
  Rules rules;
  // As in a fight file, with no moves. A fighter whom the club knows needs only a `name`; he may have a
  // `side`, a `tactic`, and under `this_fight` a table of sheet values that hold for this fight alone.
  Document fight;
  bool sealed = false;
  std::int64_t move_seconds = 0;  // 0 for no limit.
  InputPlace place;
  std::int64_t round_seconds = 0;  // 0 for no limit.
};

// What makes a request safe to send twice, or against another at the same moment.
struct Guard {
  // Any name for this request. Sent again for the same fighter, it changes nothing and returns the fight as
  // it stands.
  std::string request;
  // How many entries the sender had seen. If anyone has moved since, he is refused.
  std::optional<std::int64_t> seen;
  // The sender wants only what this request adds, so the fight's past is replayed untold, which is much
  // quicker. Its protocol is then good only from Fight::entries_before on.
  bool news_only = false;
  // The sender's link. A secret move is shown again to that link alone.
  std::optional<std::int64_t> link;
};

// Whether one who has seen that many entries knows how the fight stands. A check, or an entry that is no
// play, such as another's secret move, changes nothing that a player has to know.
bool is_current(const proof::FightRecord& record, std::int64_t seen);

// The lineup that open_fight() would commit to. It stores nothing.
Lineup planned_lineup(Club& club, const Terms& terms, std::vector<Text>& warnings);

// Enrols those who are new, and commits to the dice. The club's rulings fill every setting that the terms
// leave out. Refuses the dead, the retired, the busy, those who must rest, and a date in the future.
// `warnings` gets what the terms said of a sheet and the club overruled.
Fight open_fight(Club& club, const Terms& terms, const std::string& request = {},
                 std::vector<Text>* warnings = nullptr);

// Fighters are named as people type them.
Fight hand_in_seal(Club& club, std::int64_t id, std::string_view fighter, std::string_view seal,
                   const Guard& guard = {});
Fight give_phrase(Club& club, std::int64_t id, const std::optional<std::string>& fighter,
                  const std::string& phrase, const Guard& guard = {});
// The same, and then it starts the fight if no other phrase is awaited.
Fight give_phrase_and_start(Club& club, std::int64_t id, const std::optional<std::string>& fighter,
                            const std::string& phrase, const Guard& guard = {});
// Adds these phrases to any given before, and rolls to the first choice or to the end.
Fight start_fight(Club& club, std::int64_t id, const std::vector<std::string>& phrases,
                  const Guard& guard = {});
// A move as in a fight file: a player's, or with no actor the game master's event, correction or latecomers,
// who are named as in Terms::fight. Standing answers and orders that it calls for follow at once.
Fight make_move(Club& club, std::int64_t id, const Document& move, const std::string& phrase = {},
                const Guard& guard = {}, std::vector<Text>* warnings = nullptr);
// A move with `actor` and `action`. With no action, it withdraws what he left of that kind.
Fight leave_in_advance(Club& club, std::int64_t id, proof::Advance kind, const Document& move,
                       const Guard& guard = {});
// The keeper lets tactics fight to the end.
Fight leave_to_tactics(Club& club, std::int64_t id, const Guard& guard = {});
// It stays on the record. Nothing carries over but deaths.
Fight abandon_fight(Club& club, std::int64_t id, const std::string& reason, const Guard& guard = {});

// A fighter who is ready calls off a fight that has not started, since others keep him waiting.
Fight withdraw_from_fight(Club& club, std::int64_t id, std::string_view fighter, const Guard& guard = {});
bool may_withdraw(const proof::FightRecord& record, int fighter);
// In a timed fight, each seal or phrase gives the rest the time of a move, or else of a round, to get ready.
// This gives it to all, for a fight that its players have just agreed on.
void start_ready_clock(Club& club, const Fight& fight);

// The secret moves that came through this link and are not yet open. Owning the fighter is not enough, since
// the keeper can issue himself a link for anyone.
std::vector<Declaration> own_secret_moves(Club& club, const Fight& fight, std::int64_t link);

// Its pinned text, in the version of the language that it was opened under.
Rules rules_of(Club& club, const proof::Opening& opening);

// Both first let the tactic move if the time is up.
Fight load_fight(Club& club, std::int64_t id);
Document fight_proof(Club& club, std::int64_t id);
// Lets every deadline that is past lapse, and returns the fights that changed.
std::vector<std::int64_t> settle_lapses(Club& club);
std::optional<std::int64_t> next_deadline(Club& club);

// What can be told of a fight without replaying it.
struct FightSummary {
  struct Fighter {
    std::optional<std::int64_t> character;  // None for a monster.
    std::string name;                       // As he is called now.
    std::string side;
  };
  std::int64_t id = 0;
  std::string rules;
  std::string digest;  // For pinned().
  Date date;
  proof::Stage stage = proof::Stage::open;
  std::optional<std::string> winner;  // A side.
  std::int64_t entries = 0;           // It grows with every change.
  std::optional<std::int64_t> deadline;
  std::int64_t changed = 0;
  std::vector<Fighter> fighters;
};

struct FightFilter {
  std::optional<std::int64_t> character;
  bool unfinished = false;
};

FightSummary fight_summary(Club& club, std::int64_t id);
std::vector<FightSummary> list_fights(Club& club, const FightFilter& filter = {}, const Window& window = {});

}  // namespace sekundant::club
