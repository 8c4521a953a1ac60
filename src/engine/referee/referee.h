// Runs one fight: takes moves, refuses illegal ones, rolls the dice and records events. It can be copied.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "engine/program/machine.h"
#include "engine/referee/event.h"
#include "engine/referee/narrator.h"

namespace sekundant {

// Tactics stop after this many rounds or moves, since some fights can never end.
inline constexpr int longest_fight = 10'000;
// All the moves of a fight file, or of one run of tactics, share a few seconds of work.
inline constexpr std::int64_t most_steps_in_run = 4 * most_steps;
// Each sentence, sum and roll takes about 1 KiB.
inline constexpr std::size_t most_events = 600'000;
// Each is stored and shown. A fight of the longest length with twenty dice a move has a fifth of this.
inline constexpr std::size_t most_dice_in_fight = 1'000'000;
// A list of legal moves is for people and forms, so it gives at most this many ways to make each move.
inline constexpr std::size_t most_listed_arguments = 1'000;

struct LegalMove {
  std::optional<int> actor;  // None for the game master's events.
  int move = 0;
  // Every legal way to fill the parameters that can be listed: fighters, items, words and yes or no.
  // The others have their defaults, or are not given; nor is one that is left as `none`.
  std::vector<Record> arguments;
};

// A sheet field that the rules change for later fights.
struct Kept {
  int fighter = 0;
  int field = 0;  // An index in Program::sheet.
  Value value;
};

class Referee {
 public:
  // Throws a Problem if the rules refuse the terms or a sheet. It rolls nothing.
  Referee(std::shared_ptr<const Program> program, Lineup lineup);

  // Rolls up to the first choice, or to the end. Here and below, a choice is one that somebody is to make: a
  // fighter with Mover::tactic makes his on the way.
  void start(DiceSource& dice);

  // Throws a Problem with the reason and the legal moves, unless this may be declared now. It rolls nothing.
  void expect_legal(const Declaration& declaration) const;
  // Why it may not be declared now, without the legal moves. Nothing if it may.
  std::optional<Text> objection_to(const Declaration& declaration) const;
  bool allows(const Declaration& declaration) const { return !objection_to(declaration); }
  // Makes the move, and goes on to the next choice or the end. An illegal move changes nothing. A fault in
  // the rule file leaves the referee unusable. A secret move is only put by until all are in.
  // Once the fight is over only corrections are taken, and they leave the outcome as it is.
  void declare(const Declaration& declaration, DiceSource& dice);
  // Lets the tactic make the choice at hand; at a secret one, for all who have not chosen.
  void follow_tactic(DiceSource& dice, bool lapsed = false);
  // Lets tactics fight until the end or the limit on length.
  void follow_tactics(DiceSource& dice);

  // Replaying is much quicker untold: the only events are then the moves, rounds and other landmarks.
  void narrate(bool narrates) { narrates_ = narrates; }

  bool is_over() const { return over_; }
  bool reached_limit() const { return reached_limit_; }
  // How many instructions have been run: a measure of the work done.
  std::int64_t steps() const { return earlier_steps_ + most_steps - fuel_; }
  // The choice at hand, or null.
  const Choice* choice() const;
  // The fighters who may declare something now.
  std::vector<int> awaited() const;
  std::vector<LegalMove> legal_moves() const;
  // The same, with the steps taken from `fuel`.
  std::vector<LegalMove> legal_moves(std::int64_t& fuel) const;
  std::vector<LegalMove> legal_moves_of(std::optional<int> actor) const;
  // The checks that he may make now, whoever is awaited. They are not among the legal moves above, unless the
  // lineup is solo.
  std::vector<LegalMove> legal_checks_of(int fighter) const;
  bool is_check(const Declaration& declaration) const;
  // Those of Program::correctable to offer to people: the values that they can see, and whose correction
  // would now show.
  std::vector<int> corrections_to_offer() const;
  // "attack (target: Ворон or Ґава)"
  Text describe(const LegalMove& legal) const;

  // An index in sides_of(lineup()); none for a draw, or while the fight goes on.
  std::optional<int> winner() const;
  // Each fighter's Program::pools as they were when the fight began, and as they are now.
  const std::vector<std::vector<Event::Reading>>& starting_pools() const { return starting_pools_; }
  std::vector<Event::Reading> pools_of(int fighter) const;
  const std::vector<Event::Reading>& starting_shared_pools() const { return starting_shared_pools_; }
  std::vector<Event::Reading> shared_pools() const;
  bool offers_peace(int fighter) const;
  // Whether it offers peace when another fighter already does.
  bool would_accept_peace(const LegalMove& legal) const;
  const std::vector<Kept>& kept() const { return kept_; }

  const Program& program() const { return machine_.program(); }
  // Each sheet as its fighter came. A reference to it does not outlast a move, which may bring in others.
  const Lineup& lineup() const { return *lineup_; }
  // How many of them were there from the start.
  int first_fighters() const { return first_fighters_; }
  // Before start() it is at address 0, and after that at a `choose`, a `checkpoint` or the `halt`.
  // Odds from the middle of a fight go on from a copy of it. It knows nothing of secret moves put by.
  const Machine& machine() const { return machine_; }
  Scene scene() const { return {machine_, *lineup_}; }
  const Events& events() const { return narrator_.events(); }
  const std::vector<Die>& dice() const { return dice_; }

 private:
  bool is_telling() const { return narrates_ && !narrator_.is_full(); }
  void advance(DiceSource& dice);
  void roll_dice(const Instruction& instruction, DiceSource& source);
  bool is_stuck(int fighter, std::int64_t& fuel) const;
  std::vector<int> awaited(std::int64_t& fuel) const;
  void add_legal_moves(std::optional<int> actor, std::vector<LegalMove>& moves, std::int64_t& fuel,
                       bool of_checks = false) const;

  std::optional<Text> reason_against(const Declaration& declaration) const;
  std::optional<Text> reason_against(const Correction& correction) const;
  std::optional<Text> reason_against(const std::vector<Sheet>& joining) const;
  void take_note(const Note& note);
  void keep_value(const Note& note);
  void keep_items(const Note& note);
  void list_summoned(int fighter);
  void bring_in(const std::vector<Sheet>& joining, const std::string& description, DiceSource& dice);
  void correct(const Correction& correction, DiceSource& dice);
  static Problem refused_correction(const Text& reason);
  static Text cannot_work_with(const RuleFault& fault);
  void reveal_secrets(DiceSource& dice, bool lapsed);
  void make_move(const Declaration& declaration, DiceSource& dice);
  void run_tactic(DiceSource& dice, bool lapsed);
  void choose_by_tactic(DiceSource& dice, bool lapsed);
  bool moves_by_itself(int fighter) const { return lineup_->fighters[fighter].mover == Mover::tactic; }
  bool waits_for_nobody() const;
  enum class Whose : std::uint8_t { unattended, all };
  void run_tactics(DiceSource& dice, Whose whose);

  std::shared_ptr<const Lineup> lineup_;
  Machine machine_;
  Narrator narrator_;
  int first_fighters_ = 0;
  std::vector<Die> dice_;
  std::vector<std::vector<Event::Reading>> starting_pools_;
  std::vector<Event::Reading> starting_shared_pools_;
  std::vector<Kept> kept_;
  std::map<int, Declaration> secrets_;
  std::int64_t fuel_ = most_steps;  // What is left of the steps since the last choice.
  std::int64_t earlier_steps_ = 0;
  int length_ = 0;
  std::size_t notes_and_rolls_ = 0;  // Limits count these, which do not depend on the telling.
  bool narrates_ = true;
  bool over_ = false;
  bool reached_limit_ = false;
};

// Why the rules refuse this sheet on that day and with those settings, whoever else fights. A setting or a
// field that each fight must give may be left out.
std::optional<Text> objection_to_sheet(std::shared_ptr<const Program> program, Date date, Record settings,
                                       Sheet sheet);

}  // namespace sekundant
