// Checks a formula of any kind, and holds the rules for which types go together.
#pragma once

#include "engine/language/check/context.h"

namespace sekundant::checker {

// Reading a dice field rolls it, so the result is never of the type `dice`.
Node check_value(const Context& cx, const Expression& written);
Node check_value(const Context& cx, const Expression& written, const Type& wanted);
Node check_number(const Context& cx, const Expression& written);
Node check_condition(const Context& cx, const Expression& written);
Node check_fighter(const Context& cx, const Expression& written);
// "owner.field" as its cell, so dice are not rolled. What it takes to find the owner is added to `steps`.
Node check_field_cell(const Context& cx, const Expression& written, const Type& wanted, Node& steps);
// Dice that are handed on to a field, to be rolled each time that it is used.
Node check_unrolled_dice(const Context& cx, const Expression& written, const Field& field);

// A name may stand for a constant argument that an `if` keeps away from this formula. So a constant that the
// formula cannot work with is a mistake only where it is written out.
bool has_names(const Expression& written);

// `kind` is `note` for a sentence that is said, or `refuse` for a reason.
Node check_sentence(const Context& cx, const Expression& written, Node::Kind kind);

// The type that can hold both. Throws a CompileError that says that the second should be like the first.
Type common_type(const Context& cx, const Type& first, const Type& second, Span span);

}  // namespace sekundant::checker
