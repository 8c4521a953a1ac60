// Files for tests: the project's own, scratch folders, and expected outputs kept beside the tests.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sekundant::test {

std::filesystem::path project_path(std::string_view relative);
std::string content_of(const std::filesystem::path& path);

// Fails the test unless the project's file holds this text. With UPDATE_GOLDEN=1 it rewrites the file.
void expect_golden(std::string_view relative, const std::string& text);

// A new folder, removed with all that it holds when the test ends.
class Scratch {
 public:
  Scratch();
  ~Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  std::string path(std::string_view name) const { return folder_ / name; }
  std::string write(std::string_view name, std::string_view content) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace sekundant::test
