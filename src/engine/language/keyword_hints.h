// Words that people write in place of the language's own. A hint names those in English, and Dialect::reword
// puts them into the file's language.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/text/text.h"

namespace sekundant {

// Where a word stands. "ход" at the margin is meant for `move`, but in a formula it is just a name.
enum class WordPlace : std::uint8_t { margin, step, kind, value, function, before_value, after_value };

// " Write “no” here: …" if the word stands for one of the language's. Else the nearest of `known`, if any.
Text keyword_hint(std::string_view typed, WordPlace place, const std::vector<std::string>& known = {});
// " Did you mean …?" A keyword among `known` is also found by a near miss of its Russian or Ukrainian
// spelling.
Text name_suggestion(std::string_view typed, std::vector<std::string> known);

}  // namespace sekundant
