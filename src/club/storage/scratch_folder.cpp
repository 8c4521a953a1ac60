#include "club/storage/scratch_folder.h"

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

}  // namespace sekundant::club
