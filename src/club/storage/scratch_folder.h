// A private folder for the copies that one piece of work makes. It is removed with all that it holds.
#pragma once

#include <string>

namespace sekundant::club {

class ScratchFolder {
 public:
  // It lies beside that file, so that no secret leaves the file's folder and a rename from it is atomic.
  explicit ScratchFolder(const std::string& beside);
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::string file(const std::string& name) const { return path_ + "/" + name; }

 private:
  std::string path_;
};

// Removes the scratch folders in that folder that are over a day old. Only a killed process leaves one so
// long.
void remove_stale_scratch(const std::string& folder);

}  // namespace sekundant::club
