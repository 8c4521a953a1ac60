// A program's code as text, for those who work on the compiler or a back end.
#pragma once

#include <string>

#include "engine/program/program.h"

namespace sekundant {

// One line for each instruction, under the line of the rule file that it comes from:
//
//   ; duel.rules:9  target.health -= d6
//     57 ! roll           r41 <- 1, 6
//     58 ! subtract       r42 <- r40, r41
//     61 ! store          health#9[r7] <- r42
//
// A register that never changes is shown by its value, and a column by its name and number. "!" marks what
// can fail. The text is no stable format.
std::string disassemble(const Program& program);

}  // namespace sekundant
