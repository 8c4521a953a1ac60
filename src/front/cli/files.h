// The files that commands read and write.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "base/document/encoding.h"
#include "front/cli/call.h"

namespace sekundant::cli {

// The bytes of a file, or of standard input for "-". Throws a Problem that names the file and the cause.
std::string read_file(const Call& call, const std::string& path, std::size_t largest = largest_file);
// The same as UTF-8, whatever it was saved in, and with no fence round it.
std::string read_text_file(const Call& call, const std::string& path, std::size_t largest = largest_file);

// Replaces the file, or throws a Problem.
void write_file(const std::string& path, std::string_view content);

}  // namespace sekundant::cli
