// Calls of formulas, procedures and the built-in functions. Each is inlined where it stands.
//
// The callee's text is checked again at each call, in a new Scope where its parameters have the types of the
// arguments. An argument is worked out once, however often the callee reads it:
//
//   formula twice(x) = x + x        twice(d6)  becomes  r = d6; r + r
//
// A procedure's `give` sets the scope's result and jumps to the end of the inlined body.
#pragma once

#include "engine/language/check/context.h"

namespace sekundant::checker {

// A call, or a bare name, for its value.
Node check_call(const Context& cx, const Expression& written);
// The same as a line of its own.
Node check_procedure_call(const Context& cx, const Expression& written);

Node inline_trait(const Context& cx, const syntax::Formula& trait, const Node& owner, Span used_at);
// A block in a scope of its own, which `give` leaves.
Node inline_steps(const Context& cx, const syntax::Block& body, Scope scope);
// The same, where every path must give a value.
Node inline_for_value(const Context& cx, const syntax::Block& body, Scope scope, Span used_at);

}  // namespace sekundant::checker
