// Guesses what was meant where a line could not be read.
#pragma once

#include <span>
#include <string_view>

#include "engine/language/parse/lexer.h"

namespace sekundant {

// A sentence to follow the complaint about `line[at]`, with a space before it, or nothing.
Text hint_for_token(const RuleText& text, std::span<const Token> line, std::size_t at);

// The same for a name with spaces that begins at `line[at]`.
Text hint_for_spaced_name(const RuleText& text, std::span<const Token> line, std::size_t at);

}  // namespace sekundant
