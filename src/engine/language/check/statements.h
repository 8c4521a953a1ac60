// Blocks, conditions and loops.
#pragma once

#include <span>

#include "engine/language/check/context.h"

namespace sekundant::checker {

// A line with an error is reported and left out, so this throws no CompileError.
Node check_block(const Context& cx, std::span<const Statement> statements);

}  // namespace sekundant::checker
