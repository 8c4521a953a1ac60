// The steps by which a club's tables came to be what they are. A new file takes them all, and an old one the
// rest.
#pragma once

#include <span>

namespace sekundant::club {

// The SQL at index N takes a file from version N to N + 1. Never change one that was released: add another.
std::span<const char* const> migrations();

}  // namespace sekundant::club
