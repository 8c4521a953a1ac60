// Pieces of TOML, for those who write a fight file or change one in place.
#pragma once

#include <string>

#include "base/document/document.h"

namespace sekundant {

// In quotes, if a fight file needs them.
std::string toml_key(const std::string& key);
// On one line: { name = "Ash", dice = [2, 5] }. A text is quoted as in JSON, which TOML reads alike.
std::string inline_toml(const Document& value);

}  // namespace sekundant
