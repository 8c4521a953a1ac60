// Finds separators in typed text. Brackets hold an item's own values, so a sign within them separates
// nothing.
#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>

namespace sekundant {

struct FoundSign {
  std::size_t at = 0;
  std::string_view sign;

  std::size_t end() const { return at + sign.size(); }
};

// The first of the signs at or after `from`, which is taken to be outside brackets itself.
std::optional<FoundSign> find_outside_brackets(std::string_view text,
                                               std::initializer_list<std::string_view> signs,
                                               std::size_t from = 0);

}  // namespace sekundant
