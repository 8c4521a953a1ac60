// One event in words.
#pragma once

#include "base/markup/page.h"
#include "engine/referee/referee.h"

namespace sekundant {

// A sentence of the story, or a line of arithmetic. Empty for the marks that begin and finish a fight.
Text wording_of(const Referee& referee, const Event& event);
// A line of arithmetic with its dropped dice struck out.
page::Line working_line(const Referee& referee, const Event& event);

// "Ворон: health 36 → 8"
Text brief_change(const Referee& referee, const Event& event);
// The same without saying whose it is.
Text change_alone(const Referee& referee, const Event& event);

// The indices of the events before `end`, with each sentence ahead of the arithmetic that leads in to it.
std::vector<std::size_t> reading_order(const Events& events, std::size_t end = SIZE_MAX);

// What his sheet gives, without its defaults.
Text sheet_in_words(const Referee& referee, int fighter);
// " At the start: health 12." Empty if nothing is reported.
Text start_in_words(const Referee& referee, int fighter);

}  // namespace sekundant
