// Where control can go in a block, as far as its text alone shows.
#pragma once

#include "engine/language/syntax.h"

namespace sekundant {

// Whether a loop with this body has a `stop` of its own.
bool has_stop(const syntax::Block& block);
// Whether every path leaves the block by a jump, or stays in a loop for ever.
bool never_falls_through(const syntax::Block& block);

}  // namespace sekundant
