#include "tools/fight_file/examples.h"

#include "base/embedded/embedded.h"

namespace sekundant {

EmbeddedFiles example_files();

std::optional<std::string_view> shipped_example(const std::string& rules) {
  return find_file(example_files(), "examples/" + rules + ".toml");
}

}  // namespace sekundant
