// Flattens the checked tree into instructions, and records each shown formula's shape for the protocol.
#pragma once

#include "engine/language/core.h"

namespace sekundant {

// `program` already has the declarations, the variables' registers and the notes. This adds the code.
void compile_code(const core::Node& tree, Program& program);

}  // namespace sekundant
