// How a fighter chooses when no player does: his own tactic, then the default one, then any legal move.
//
// `choose strike(weakest)` tries the move's conditions where it stands, so that a refusal is no fault:
//
//             set the actor and the arguments
//             the move's conditions, which go to `illegal` instead of refusing
//             go to the option's entry
//   illegal:  the tactic's next line
#pragma once

#include "engine/language/check/context.h"

namespace sekundant::checker {

// The code goes to one of the site's options, or falls through if no tactic has chosen.
Node inline_tactics(const Context& cx, const ChoiceSite& site, bool answers);
Node choose_at_random(const Context& cx, const ChoiceSite& site, Node if_none);
// A `choose` whose move is not legal, or not offered here, does nothing, and the tactic goes on.
Node check_choose(const Context& cx, const Statement& written);

}  // namespace sekundant::checker
