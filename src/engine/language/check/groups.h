// Groups as a rule file writes them: fighters, items, words, rows and numbers, with filters, sums and picks.
//
// A group is never stored. It is a loop that calls a visitor for each member, and a filter wraps the visitor.
// `count(enemies where health < 5)` becomes:
//
//   total = 0
//   for each fighter: if he is a standing enemy: if his health < 5: total += 1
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
