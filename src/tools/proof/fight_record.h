// A fight on the record: its opening and its entries, with the referee that they have led to.
//
// The club adds entries through these methods, and a verifier replays each through the very same method and
// compares the result. So what a record may hold is decided here alone. A method that throws a Problem has
// changed nothing and revealed nothing.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/referee/referee.h"
#include "tools/proof/entry.h"
#include "tools/proof/fight_clock.h"
#include "tools/proof/opening.h"
#include "tools/proof/scheme.h"

namespace sekundant::proof {

// The largest denominator in a move's numbers: four decimal places. Longer fractions could be picked to
// overflow the arithmetic for some faces alone.
inline constexpr std::int64_t finest_argument = 10'000;

enum class Stage : std::uint8_t {
  open,     // Committed to, and taking seals and phrases: before the start, and again after a restore.
  waiting,  // For a move.
  over,
  halted,  // By a fault in its rule file. It can only be abandoned.
  abandoned,
};
std::string_view id_of(Stage stage);

struct Phrase {
  std::optional<int> fighter;  // Whose it is, if that is known.
  std::string text;
};

// A move as a player hands it in.
struct Submission {
  Declaration declaration;
  std::string phrase;  // May be empty.
  std::string salt;    // Of a secret move: it keeps the move from being guessed by its hash.
};

// Whose phrases a start lacked.
struct Start {
  std::size_t entry = 0;
  // If there were fewer phrases than fighters: those who had none under their own name.
  std::vector<std::string> without_phrase;
  // Those for whom a phrase with no name stood. In scheme 1 such phrases stood for nobody, and all counted.
  std::vector<std::string> stood_in_for;
  bool used_unnamed = false;
  std::vector<std::string> unused_phrases;
};

// When an entry is made, and the link of the club's chain that it reveals if it rolls.
struct Occasion {
  std::int64_t time = 0;
  std::string link;
};

// What was left in advance for the choice that its fighter now has.
struct LeftMove {
  int fighter = 0;
  Advance kind = Advance::answer;
  Document move;
  std::optional<Text> objection;  // Why it cannot be made now.
};

// Those of Program::moves that may be left. An order is public, so no move that can be secret is among them.
std::vector<int> moves_to_leave(const Program& program, Advance kind);

class FightRecord {
 public:
  // The program must have been compiled under the opening's version of the language.
  FightRecord(Opening opening, const std::shared_ptr<const Program>& program);

  // Before the start. In sealed mode every fighter seals, and then every fighter gives his phrase.
  void add_seal(int fighter, const std::string& seal, std::int64_t time);
  void add_phrase(const Phrase& phrase, std::int64_t time);
  // After a restore it rolls nothing, and the fight goes on from where it was.
  void start(const Occasion& occasion);

  // Throws a Problem unless this may be handed in now. It tries the move with dice of no consequence, so
  // that arguments which break the arithmetic are refused before anything is rolled.
  void screen(const Submission& submission) const;
  // It also makes checks. A check and a game master's move take a link of the keeper's chain.
  void move(const Submission& submission, const Occasion& occasion);
  // A secret move goes on the record as its hash. reveal() takes them all, once all are in.
  void add_secret(int fighter, const std::string& hash, std::int64_t time);
  void reveal(const std::vector<Submission>& secrets, const Occasion& occasion);
  // Tactics make the choice at hand because the time is up, or all the rest at the keeper's word.
  void lapse(const std::vector<Submission>& secrets, const Occasion& occasion);
  void leave_to_tactics(const std::vector<Submission>& secrets, const Occasion& occasion);
  // With no move, it withdraws the one of that kind that was left.
  void leave_in_advance(int fighter, Advance kind, const std::optional<Declaration>& move, std::int64_t time);
  void make_left_move(const Occasion& occasion);

  void abandon(const std::string& reason, std::int64_t time);
  // The club was put back from a backup. Its old secrets may have been revealed since, and the phrases heard,
  // so it commits to new chains, and a fight that goes on needs new seals, phrases and secret moves. `lost`
  // counts the entries that were undone, if that is known.
  void note_restore(const Anchors& anchors, std::optional<std::int64_t> lost, std::int64_t time);
  // The one entry that is earlier than those before it. The move at hand gets its full time from then.
  void note_clock(std::int64_t time);

  // Adds an entry that was made before, or throws a Problem that says what is wrong with it.
  void replay(const Document& entry);
  // See Referee::narrate().
  void narrate(bool narrates) { referee_.narrate(narrates); }

  const Opening& opening() const { return opening_; }
  // The opening's, and then one for each restore. Seals are made with the last.
  const std::vector<std::string>& commitments() const { return commitments_; }
  const std::string& commitment() const { return commitments_.back(); }
  const Chains& chains() const { return chains_; }
  // Read each through an Entry.
  const std::vector<Document>& entries() const { return entries_; }
  const Referee& referee() const { return referee_; }
  const Program& program() const { return referee_.program(); }
  const Lineup& lineup() const { return referee_.lineup(); }
  Stage stage() const { return stage_; }
  bool has_started() const { return plays_ > 0; }
  // False before the start, and after a start that the rules' own fault cut short.
  bool has_protocol() const { return !referee_.starting_pools().empty(); }
  // How many of the referee's events there were when the record had that many entries.
  std::size_t events_after(std::size_t entries) const {
    return entries == 0 ? 0 : event_counts_.at(entries - 1);
  }
  // The entries that moved the referee. No chain has been used more often.
  std::int64_t plays() const { return plays_; }
  const std::vector<Start>& starts() const { return starts_; }
  std::int64_t last_time() const { return last_time_; }
  const std::vector<Phrase>& phrases() const { return phrases_; }
  const std::map<int, std::string>& seals() const { return seals_; }
  // In its stored form, or null.
  const Document* left_by(int fighter, Advance kind) const;
  // Why it halted.
  const Text& fault() const { return fault_; }

  // Whose seal, phrase or move is wanted now. Prefer it to the referee's, which knows nothing of secret
  // moves.
  std::vector<int> awaited() const;
  Text awaited_names() const { return names_of(awaited()); }
  // The fighters who are not monsters. They alone have seals and phrases.
  std::vector<int> players() const;
  // Those whose seal, or else whose phrase, is missing.
  std::vector<int> unready() const;
  Text names_of(const std::vector<int>& fighters) const;
  bool awaits_seals() const { return opening_.sealed && seals_.size() < players().size(); }
  std::optional<std::int64_t> deadline() const;
  bool deadline_ends_round() const;
  bool is_at_secret_choice() const;
  bool must_be_secret(const Declaration& declaration) const;
  bool holds_secrets() const { return !secret_hashes_.empty(); }
  // Whether the choice at hand is one that a standing answer is for, or an order, or neither.
  std::optional<Advance> advance_at_hand() const;
  // In the lineup's order. The first with no objection is due.
  std::vector<LeftMove> left_moves_at_hand() const;
  std::optional<LeftMove> left_move_due() const;

  Document document_of(const Submission& submission) const;
  Submission submission_in(const Document& document) const;
  Declaration declaration_in(const Document& move) const;
  // The stage, the winner, and how each fighter stands.
  Document result() const;
  // All of a proof but its format and signature.
  Document body() const;

 private:
  using Play = std::function<void(DiceSource&)>;

  void expect_stage(Stage stage) const;
  void expect_player(std::optional<int> fighter) const;
  void expect_in_time(std::int64_t time) const;
  void expect_open_to(const Submission& submission) const;
  void try_out(const Declaration& declaration) const;
  std::optional<Text> objection_to_left(const Document& move, Advance kind) const;
  void drop_overtaken_orders(std::size_t first_event);
  std::optional<Deadline> time_limit() const;
  Document new_entry(EntryKind kind, std::int64_t time) const;
  void add(Document entry);
  // What add_phrase() and abandon() do once the typed text is tidy. A replay must not tidy it again.
  void add_tidy_phrase(Phrase given, std::int64_t time);
  void abandon_for_tidy_reason(const std::string& reason, std::int64_t time);
  void roll(Document entry, const Document& declared, const Occasion& occasion, const Play& play);
  void roll_move(Document entry, const Submission& submission, const Occasion& occasion);
  void roll_secrets(EntryKind kind, const std::vector<Submission>& secrets, const Occasion& occasion,
                    const Play& then);
  Document declared_part(const Submission& submission) const;
  bool has_phrase(int fighter) const;
  Document starting_phrases(Start& start) const;
  void replay_restore(const Document& fields, std::int64_t time);
  void replay_by_kind(Entry entry);
  const std::string& name_of(int fighter) const { return lineup().fighters[fighter].name; }

  Opening opening_;
  std::vector<std::string> commitments_;
  Referee referee_;
  Chains chains_;
  Stage stage_ = Stage::open;
  std::vector<Document> entries_;
  std::vector<std::size_t> event_counts_;
  std::int64_t plays_ = 0;
  std::vector<Start> starts_;
  std::int64_t last_time_ = 0;
  FightClock clock_;
  std::vector<Phrase> phrases_;
  std::map<int, std::string> seals_;
  std::map<int, std::string> secret_hashes_;
  // By the fighter's name, and read again when due, since fighters and items may have come or gone by then.
  std::map<std::pair<std::string, Advance>, Document> left_;
  Text fault_;
  // Undoing a fault needs a copy of the referee, so a replay makes one only for an entry with a fault.
  bool expects_fault_ = true;
};

}  // namespace sekundant::proof
