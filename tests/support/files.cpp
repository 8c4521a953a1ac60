#include "support/files.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace sekundant::test {
namespace {

void write_whole(const std::filesystem::path& path, std::string_view content) {
  std::filesystem::create_directories(path.parent_path());
  std::ofstream(path, std::ios::binary) << content;
}

}  // namespace

std::filesystem::path project_path(std::string_view relative) {
  return std::filesystem::path(PROJECT_ROOT) / relative;
}

std::string content_of(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  EXPECT_TRUE(file.is_open()) << path;
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

void expect_golden(std::string_view relative, const std::string& text) {
  if (std::getenv("UPDATE_GOLDEN") != nullptr) write_whole(project_path(relative), text);
  EXPECT_EQ(content_of(project_path(relative)), text) << relative << ": UPDATE_GOLDEN=1 rewrites it";
}

Scratch::Scratch() {
  std::string name = std::filesystem::temp_directory_path() / "sekundant-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  folder_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(std::string_view name, std::string_view content) const {
  write_whole(path(name), content);
  return path(name);
}

}  // namespace sekundant::test
