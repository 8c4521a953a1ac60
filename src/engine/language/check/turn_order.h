// Whose turn is next. Sides alternate, and within a side its standing members take turns.
//
// With Ann and Bo against Cy, the order is Ann, Cy, Bo, Cy, Ann. The program remembers the side that moved
// last, and each side's last mover. The members of a side form a ring in `next_ally_column`.
#pragma once

#include "engine/language/check/context.h"

namespace sekundant::checker {

// Nobody, if nobody stands.
Node next_in_turn(Builder& build, const Bookkeeping& bookkeeping);
Node record_turn(const Bookkeeping& bookkeeping, const Node& fighter);
// "fighter passes"
Node check_passes(const Context& cx, const Statement& written);

}  // namespace sekundant::checker
