// Blocks, conditions and loops.
//
// Invariant: at each line, Locals::assigned holds the names that have a value on every path to it. An arm
// that cannot reach its end, as one that ends in `give`, is no such path.
//
//   if d20 > 10:
//       hit = yes
//       bonus = 2
//   else:
//       hit = no
//   say "{hit}"        # `hit` may be read here, and `bonus` may not
#pragma once

#include <span>

#include "engine/language/check/context.h"

namespace sekundant::checker {

// A line with an error is reported and left out, so this throws no CompileError.
Node check_block(const Context& cx, std::span<const Statement> statements);

}  // namespace sekundant::checker
