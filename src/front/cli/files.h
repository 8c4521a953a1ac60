// The files that commands read and write.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "front/cli/call.h"

namespace sekundant::cli {

// In bytes. A file is held in memory several times over while it is read. 10,000 moves take about 1 MiB.
inline constexpr std::size_t largest_file = std::size_t{8} << 20;

// The bytes of a file, or of standard input for "-". Throws a Problem that names the file and the cause.
std::string read_file(const Call& call, const std::string& path, std::size_t largest = largest_file);
// The same as UTF-8, whatever it was saved in, and with no fence round it.
std::string read_text_file(const Call& call, const std::string& path, std::size_t largest = largest_file);

// Replaces the file, or throws a Problem.
void write_file(const std::string& path, std::string_view content);

}  // namespace sekundant::cli
