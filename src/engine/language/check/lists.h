// Items that come and go: "actor.bag gains …", "actor.bag takes item", "actor.bag loses item".
//
// Invariant: a fighter owns a fixed run of rows in a list's columns, and an item never moves. Losing one only
// clears `row_is_held`, so a name that holds it can still read it, until a gain fills the first vacant row:
//
//   rows 0 1 2:   sword potion –     loses sword:   – potion –     gains rope:   rope potion –
//
// Locals::departed follows such names, so that reading one after a possible gain is a mistake.
#pragma once

#include "engine/language/check/outcome.h"

namespace sekundant::checker {

// Also for an effect, where the line begins with a fighter and not with a list.
Node check_gain_or_loss(const Context& cx, const Statement& written, PendingStatuses& pending);

}  // namespace sekundant::checker
