#include "tools/roster/internal/archive.h"

#include <minizip/unzip.h>

#include <array>

#include "base/text/message.h"
#include "base/text/problem.h"

namespace sekundant::roster {

// minizip reads through functions like those of <cstdio>.
struct Archive::Source {
  std::string_view bytes;
  std::size_t at = 0;

  zlib_filefunc_def functions() {
    return {.zopen_file = [](void* self, const char*, int) { return self; },
            .zread_file = [](void* self, void*, void* buffer, uLong size) -> uLong {
              Source& file = *static_cast<Source*>(self);
              const std::size_t count = file.bytes.copy(static_cast<char*>(buffer), size, file.at);
              file.at += count;
              return count;
            },
            .ztell_file = [](void* self, void*) -> long { return static_cast<Source*>(self)->at; },
            .zseek_file = [](void* self, void*, uLong offset, int origin) -> long {
              Source& file = *static_cast<Source*>(self);
              const std::size_t from = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                                       : origin == ZLIB_FILEFUNC_SEEK_CUR ? file.at
                                                                          : file.bytes.size();
              if (offset > file.bytes.size() - from) return -1;
              file.at = from + offset;
              return 0;
            },
            .zclose_file = [](void*, void*) { return 0; },
            .zerror_file = [](void*, void*) { return 0; },
            .opaque = this};
  }
};

void count_against_limit(std::size_t& spent, std::size_t bytes) {
  spent += bytes;
  if (spent > largest_workbook) throw Problem(message("roster.workbook_too_large", largest_workbook >> 20));
}

Archive::Archive(std::string_view bytes) : source_(std::make_unique<Source>(Source{bytes})) {
  zlib_filefunc_def functions = source_->functions();
  zip_ = unzOpen2("", &functions);
  if (zip_ == nullptr) throw Problem(message("roster.not_xlsx"));
}

Archive::~Archive() { unzClose(zip_); }

std::optional<std::string> Archive::file(const std::string& path) {
  constexpr int any_case = 2;
  // Finding a file reads through the archive's whole list.
  count_against_limit(unpacked_, source_->bytes.size() / 32);
  if (unzLocateFile(zip_, path.c_str(), any_case) != UNZ_OK) return std::nullopt;
  if (unzOpenCurrentFile(zip_) != UNZ_OK) throw Problem(message("roster.not_xlsx"));
  std::string content;
  std::array<char, 1 << 14> piece{};
  int count = 0;
  while ((count = unzReadCurrentFile(zip_, piece.data(), piece.size())) > 0) {
    count_against_limit(unpacked_, count);
    content.append(piece.data(), count);
  }
  if (count < 0 || unzCloseCurrentFile(zip_) != UNZ_OK) throw Problem(message("roster.not_xlsx"));
  return content;
}

}  // namespace sekundant::roster
