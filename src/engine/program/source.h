// The text of rule files, and places in it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/text/text.h"

namespace sekundant {

struct SourceFile {
  std::string name;  // Of a part: as `use` names it, with ".rules".
  std::string text;
};

struct Span {
  std::int32_t file = 0;
  std::int32_t begin = 0;  // In bytes.
  std::int32_t end = 0;
  friend auto operator<=>(const Span&, const Span&) = default;
};

// `source` is the whole text of the span's file.
inline std::string_view span_text(std::string_view source, Span span) {
  return source.substr(span.begin, span.end - span.begin);
}

struct Edit {
  Span span;
  std::string text;
};

// That part of the source with the edits made. One that begins inside another is left out.
std::string edited(std::string_view source, Span part, std::vector<Edit> edits);
// The whole line in which the span begins.
std::string_view line_at(std::string_view source, Span span);

struct Position {
  int line = 1;
  int column = 1;  // In characters.
};

Position position_of(const std::vector<SourceFile>& files, Span span);

// "file:line:column: text", then the line itself with the span underlined.
Text point_at(const std::vector<SourceFile>& files, Span span, const Text& text);

}  // namespace sekundant
