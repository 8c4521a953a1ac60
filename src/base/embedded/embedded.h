// Files that live inside the binary. A module embeds its own with sekundant_embed() in its CMakeLists.txt, so
// that a program which leaves a module out leaves out its files too.
#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace sekundant {

struct EmbeddedFile {
  std::string_view path;  // From the project's root, such as "rules/clans.rules".
  std::string_view content;
};
// Ordered by path.
using EmbeddedFiles = std::span<const EmbeddedFile>;

std::optional<std::string_view> find_file(EmbeddedFiles files, std::string_view path);

}  // namespace sekundant
