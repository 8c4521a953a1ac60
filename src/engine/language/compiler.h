// Flattens the checked tree into instructions, and records each shown formula's shape for the protocol.
//
// It optimises nothing: every operation writes a new register, so a note can read each term of its formula.
// The odds drop what they do not need by themselves. `target.health -= d6` becomes:
//
//   load      a <- health[target]
//   roll      b <- 1, 6
//   subtract  c <- a, b
//   load      d <- health[target]     the value before, for the note
//   note      change "health", d, c
//   store     health[target] <- c
#pragma once

#include "engine/language/core.h"

namespace sekundant {

// `program` already has the declarations, the variables' registers and the notes. This adds the code.
void compile_code(const core::Node& tree, Program& program);

}  // namespace sekundant
