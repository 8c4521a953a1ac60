// A private folder for the copies that one piece of work makes. It is removed with all that it holds.
#pragma once

#include <string>

namespace sekundant::club {

class ScratchFolder {
 public:
  // Beside that file: its secrets are at home there, and a rename from it is atomic.
  explicit ScratchFolder(const std::string& beside);
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::string file(const std::string& name) const { return path_ + "/" + name; }

 private:
  std::string path_;
};

// Removes those in that folder that a killed process left. No work keeps one for a day.
void remove_stale_scratch(const std::string& folder);

}  // namespace sekundant::club
