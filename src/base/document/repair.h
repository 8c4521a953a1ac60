// Mends what word processors, forums and people do to TOML and JSON, and words what cannot be mended.
// Lines keep their numbers, and what stands between straight quotes is never touched.
#pragma once

#include <string>
#include <string_view>

#include "base/text/problem.h"

namespace sekundant {

// The signs `[ { , . : =` outside quotes in a fight file. Each may stand for a table, which takes about 400
// bytes while it is read. The longest list of moves has half as many.
inline constexpr std::size_t most_marks = 1'000'000;

// Curly quotes, no-break spaces and typographic minus signs.
std::string repair_json(std::string_view text, std::string_view name);

// The same; and a line such as `дата производства = апрель 1996` gets the quotes that it lacks.
std::string repair_toml(std::string_view text, std::string_view name);

// "name, line 3: cause", then that line of the text.
Problem syntax_problem(std::string_view text, std::string_view name, std::size_t line, const Text& cause);

}  // namespace sekundant
