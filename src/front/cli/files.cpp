#include "front/cli/files.h"

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>

#include "base/document/encoding.h"
#include "base/text/message.h"

namespace sekundant::cli {
namespace {

// The system's own words are in English only, so the usual causes have ours.
Text cause_of(int error) {
  switch (error) {
    case ENOENT: return message("cli.no_such_file");
    case EACCES: return message("cli.no_permission");
    case EISDIR: return message("cli.is_folder");
    case ENOSPC: return message("cli.disk_full");
    default: return std::strerror(error);
  }
}

}  // namespace

std::string read_file(const Call& call, const std::string& path, std::size_t largest) {
  std::ifstream file;
  if (path != "-") file.open(path, std::ios::binary);
  std::istream& in = path == "-" ? call.console().in : file;
  if (!in) throw Problem(message("cli.cannot_read", path, cause_of(errno)));
  std::string bytes;
  std::array<char, 1 << 14> piece{};
  while (in.read(piece.data(), piece.size()).gcount() > 0) {
    bytes.append(piece.data(), in.gcount());
    if (bytes.size() > largest) throw Problem(message("cli.file_too_large", path, largest >> 20));
  }
  if (in.bad()) throw Problem(message("cli.cannot_read", path, cause_of(errno)));
  return bytes;
}

std::string read_text_file(const Call& call, const std::string& path, std::size_t largest) {
  return without_fences(decode_text(read_file(call, path, largest), path));
}

void write_file(const std::string& path, std::string_view content) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << content).flush())
    throw Problem(message("cli.cannot_write", path, cause_of(errno)), Problem::Kind::refused);
}

}  // namespace sekundant::cli
