// Formulas with an operator: arithmetic, comparisons, and `and`, `or` and `not`.
#pragma once

#include "engine/language/check/context.h"

namespace sekundant::checker {

Node check_unary(const Context& cx, const Expression& written);
Node check_binary(const Context& cx, const Expression& written);
// "x in 1..5"
Node check_within(const Context& cx, const Expression& written);

}  // namespace sekundant::checker
