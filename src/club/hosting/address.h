// A club's address: the word after /c/, which also names its file.
#pragma once

#include <string>
#include <string_view>

#include "base/text/text.h"

namespace sekundant::club {

inline constexpr std::size_t longest_address = 40;
// `serve --demo` puts its example there, and throws it away afterwards.
inline constexpr std::string_view demo_address = "demo";

// Small Latin letters, digits, and hyphens between them.
bool is_address(std::string_view text, bool allows_capitals = false);
// Capitals become small, and spaces hyphens. Throws a Problem.
std::string typed_address(std::string_view typed);
// "Вольная рота" becomes "volnaya-rota". It leaves room for a number after it.
std::string address_for(std::string_view name, Language language);

}  // namespace sekundant::club
