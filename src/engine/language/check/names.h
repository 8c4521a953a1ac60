// What a bare name means where it stands. The nearest meaning wins: a local, something that `it` or `me` has,
// a global, a formula or procedure, and last a word.
#pragma once

#include "engine/language/check/context.h"

namespace sekundant::checker {

std::optional<Node> find_name(const Context& cx, const Expression& written);
// The same, or a CompileError with the best guess at what was meant.
Node check_name(const Context& cx, const Expression& written);

}  // namespace sekundant::checker
