// Groups as a rule file writes them: fighters, items, words, rows and numbers, with filters, sums and picks.
#pragma once

#include "engine/language/check/context.h"
#include "engine/language/check/loops.h"

namespace sekundant::checker {

Node each_in(const Context& cx, const Expression& group, const Visitor& visit);
// A call of count, any, sum, min or max.
Node check_aggregate(const Context& cx, const Expression& call);
// A call of first, last or random.
Node check_pick(const Context& cx, const Expression& call);

}  // namespace sekundant::checker
