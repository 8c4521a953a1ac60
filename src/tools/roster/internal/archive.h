// The files inside a zip that is held in memory.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace sekundant::roster {

// In bytes: all that is unpacked, and again all the cells' text, since a small file can stand for far more.
inline constexpr std::size_t largest_workbook = std::size_t{32} << 20;

// Adds to `spent`, and throws a Problem once that is past the limit.
void count_against_limit(std::size_t& spent, std::size_t bytes);

// It throws a Problem if the zip is damaged or unpacks to too much.
class Archive {
 public:
  explicit Archive(std::string_view bytes);
  ~Archive();
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;

  std::optional<std::string> file(const std::string& path);

 private:
  struct Source;
  std::unique_ptr<Source> source_;
  void* zip_ = nullptr;
  std::size_t unpacked_ = 0;
};

}  // namespace sekundant::roster
