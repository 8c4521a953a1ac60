// The files that live inside the binary: assets/, docs/guides/, examples/, locale/ and rules/.
#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace sekundant {

struct ShippedFile {
  std::string_view path;  // From the project's root, such as "rules/clans.rules".
  std::string_view content;
};

// All of them, ordered by path.
std::span<const ShippedFile> shipped_files();

std::optional<std::string_view> shipped_file(std::string_view path);

}  // namespace sekundant
