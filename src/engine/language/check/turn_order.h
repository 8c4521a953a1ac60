// Whose turn is next. Sides alternate, and within a side its standing members take turns.
#pragma once

#include "engine/language/check/context.h"

namespace sekundant::checker {

// Nobody, if nobody stands.
Node next_in_turn(Builder& build, const Bookkeeping& bookkeeping);
Node record_turn(const Bookkeeping& bookkeeping, const Node& fighter);
// "fighter passes"
Node check_passes(const Context& cx, const Statement& written);

}  // namespace sekundant::checker
