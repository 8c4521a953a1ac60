// The controls with which a move or a check is picked and its parameters are filled in.
#pragma once

#include <vector>

#include "front/site/frame/form.h"

namespace sekundant::web {

// A choice among the moves, each with its parameters. With no actor they are the game master's events. One
// with no arguments listed is to be left in advance, and is offered all that may be legal by then.
Html move_options(Form& form, const Referee& referee, const std::vector<LegalMove>& moves);
// The same with the line of description.
Html move_choice(Form& form, const Referee& referee, const std::vector<LegalMove>& moves);

// One move with its button. If its first parameter is one of a few words, each word is a button instead, so
// that the usual check takes one tap.
Html move_buttons(Form& form, const Referee& referee, const LegalMove& legal);

// The input's `move`, with the parameters that these controls sent for its action.
Document move_in(const Visit& visit);
// The same as a fight file has it. Throws a Problem unless it is legal now.
Document legal_move_in(const Visit& visit, const Referee& referee);

}  // namespace sekundant::web
