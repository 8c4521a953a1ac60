#include "engine/program/source.h"

#include <algorithm>

#include "base/text/unicode.h"

namespace sekundant {
namespace {

std::size_t start_of_line(std::string_view text, std::size_t at) {
  return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
}

}  // namespace

std::string edited(std::string_view source, Span part, std::vector<Edit> edits) {
  std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return edit.span.begin; });
  std::string text;
  std::int32_t at = part.begin;
  for (const Edit& edit : edits) {
    if (edit.span.begin < at) continue;
    text.append(source.substr(at, edit.span.begin - at)).append(edit.text);
    at = edit.span.end;
  }
  return text.append(source.substr(at, part.end - at));
}

std::string_view line_at(std::string_view source, Span span) {
  source.remove_prefix(start_of_line(source, std::min<std::size_t>(span.begin, source.size())));
  return source.substr(0, source.find('\n'));
}

Position position_of(const std::vector<SourceFile>& files, Span span) {
  const std::string_view before = std::string_view(files[span.file].text).substr(0, span.begin);
  return {static_cast<int>(std::ranges::count(before, '\n')) + 1,
          static_cast<int>(count_characters(before.substr(start_of_line(before, before.size())))) + 1};
}

Text point_at(const std::vector<SourceFile>& files, Span span, const Text& text) {
  // Of a very long line, only this many bytes are shown on each side of the place.
  constexpr std::size_t reach = 200;
  const std::string_view source = files[span.file].text;
  const std::size_t begin = std::min<std::size_t>(span.begin, source.size());
  const std::size_t from = std::max(start_of_line(source, begin), begin - std::min(begin, reach));
  const std::size_t to = std::min({source.find('\n', begin), source.size(), begin + reach});
  const auto shown = [&](std::size_t first, std::size_t last) {
    return printable(replace_all(source.substr(first, last - first), "\t", "    "));
  };
  const std::size_t marked = display_width(shown(begin, std::clamp<std::size_t>(span.end, begin, to)));
  const Position position = position_of(files, span);
  return files[span.file].name + ":" + std::to_string(position.line) + ":" + std::to_string(position.column) +
         ": " + text + "\n  " + shown(from, to) + "\n  " +
         std::string(display_width(shown(from, begin)), ' ') +
         std::string(std::max<std::size_t>(marked, 1), '^');
}

}  // namespace sekundant
