// The fight files of examples/, which are inside the binary.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sekundant {

// The text of the one for that shipped rule set.
std::optional<std::string_view> shipped_example(const std::string& rules);

}  // namespace sekundant
