// From the text of a file to a Document. `name` is what messages call the file. Each throws a Problem that
// gives the line and the cause.
#pragma once

#include <string_view>

#include "base/document/document.h"

namespace sekundant {

// Each takes about 100 bytes of memory. The proof of a fight with a million dice has three million.
inline constexpr std::size_t most_json_values = 4'000'000;

// TOML or JSON, whichever it is, in any encoding that decode_text() takes.
Document parse_document(std::string_view bytes, std::string_view name);

// JSON exactly as its standard has it, in UTF-8: for what programs write.
Document parse_json(std::string_view text, std::string_view name);

// TOML in UTF-8, forgiving what repair_toml() mends.
Document parse_toml(std::string_view text, std::string_view name);

}  // namespace sekundant
