// Checks what the machine, the referee and the odds take for granted in a program. They index by its numbers
// unchecked, so without this a fault of the compiler would show as wrong odds, or not at all.
// The compiler runs it on every program of the newest language. An older language must keep its faults.
#pragma once

#include <optional>
#include <string>

#include "engine/program/program.h"

namespace sekundant {

// The first defect, in words for a programmer, or nothing. A defect is never the fault of the rule file.
std::optional<std::string> find_defect(const Program& program);

}  // namespace sekundant
