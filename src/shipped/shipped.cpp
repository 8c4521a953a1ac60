#include "shipped/shipped.h"

namespace sekundant {

std::optional<std::string_view> shipped_file(std::string_view path) {
  for (const ShippedFile& file : shipped_files()) {
    if (file.path == path) return file.content;
  }
  return std::nullopt;
}

}  // namespace sekundant
