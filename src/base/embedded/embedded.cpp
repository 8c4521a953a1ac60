#include "base/embedded/embedded.h"

namespace sekundant {

std::optional<std::string_view> find_file(EmbeddedFiles files, std::string_view path) {
  for (const EmbeddedFile& file : files) {
    if (file.path == path) return file.content;
  }
  return std::nullopt;
}

}  // namespace sekundant
