// Lines that give a name, a fighter's value or an item's a new value.
#pragma once

#include "engine/language/check/outcome.h"

namespace sekundant::checker {

Node check_assignment(const Context& cx, const Statement& written, PendingStatuses& pending);
// What "place = …" or "place += …" puts into the place.
Node check_new_value(const Context& cx, const Node& place, const Statement& written);

}  // namespace sekundant::checker
