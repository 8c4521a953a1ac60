#include "club/storage/scratch_folder.h"

#include <chrono>
#include <cstdlib>
#include <filesystem>

#include "base/text/message.h"
#include "base/text/problem.h"

namespace sekundant::club {

ScratchFolder::ScratchFolder(const std::string& beside) : path_(beside + ".scratch-XXXXXX") {
  if (::mkdtemp(path_.data()) == nullptr)
    throw Problem(message("club.cannot_open", path_), Problem::Kind::refused);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

void remove_stale_scratch(const std::string& folder) {
  std::error_code ignored;
  const auto yesterday = std::chrono::file_clock::now() - std::chrono::days(1);
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    if (entry.path().extension().string().starts_with(".scratch-") &&
        entry.last_write_time(ignored) < yesterday)
      std::filesystem::remove_all(entry, ignored);
  }
}

}  // namespace sekundant::club
