// How much playing a review may do, since a rule file is untrusted.
#pragma once

#include "engine/referee/referee.h"

namespace sekundant {

// About a second, for the examples together and again for the trials.
inline constexpr std::int64_t most_review_steps = 2 * most_steps;

inline std::int64_t work_done_by(const Referee& referee) {
  // Telling an event, or rolling a die, is the work of some hundreds of steps.
  constexpr std::int64_t steps_in_an_event = 200;
  return referee.steps() + steps_in_an_event * (std::ssize(referee.events()) + std::ssize(referee.dice()));
}

}  // namespace sekundant
