// A fight's clock: when the current move and round began, and when their time is up.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/referee/referee.h"
#include "tools/proof/opening.h"

namespace sekundant::proof {

// Stored proofs depend on these two constants, so they cannot change.

// However late in the round a blow comes, the defender has the round's time divided by this for his answer.
inline constexpr std::int64_t answers_in_round_time = 4;
// For each fighter. Choices may go on after the rules' last round, and one deadline must not lapse them all.
inline constexpr int most_turns_in_round = 10;

struct Deadline {
  std::int64_t moment = 0;
  bool ends_round = false;  // Otherwise it is for the choice at hand alone.
};

class FightClock {
 public:
  void begin_move(std::int64_t time) { move_since_ = time; }
  void begin_round(std::int64_t time);
  // Begins a round if the referee's events from `first` on have ended one.
  void follow(const Referee& referee, std::size_t first, std::int64_t time);
  void set_back(std::int64_t time);

  std::optional<Deadline> deadline(const Opening& opening, const Choice& choice) const;

 private:
  std::int64_t move_since_ = 0;
  std::int64_t round_since_ = 0;
  int turns_ = 0;  // Taken in this round.
};

}  // namespace sekundant::proof
