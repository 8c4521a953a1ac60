#include "base/markup/layout.h"

#include <algorithm>
#include <cmath>

#include "base/text/unicode.h"

namespace sekundant::page {
namespace {

bool looks_numeric(std::string_view words) {
  constexpr std::u32string_view signs = U"0123456789.,%/+-<> −—±";
  for (std::size_t at = 0; at < words.size();) {
    if (signs.find(next_character(words, at)) == signs.npos) return false;
  }
  return true;
}

}  // namespace

std::string words_of(const Line& line, Language language) {
  std::string words;
  for (const Run& run : line.runs) words += printable(run.text.in(language));
  return words;
}

std::string drawn_bar(const Cell& cell) {
  if (!cell.bar) return {};
  constexpr long width = 10;
  // Only nothing looks empty, and only everything looks full.
  const long filled =
      std::clamp(std::lround(*cell.bar * width), *cell.bar > 0 ? 1L : 0L, *cell.bar < 1 ? width - 1 : width);
  std::string drawn;
  for (long i = 0; i < width; ++i) drawn += i < filled ? "█" : "░";
  return drawn + " ";
}

std::vector<bool> numeric_columns(const Block& table) {
  std::vector<bool> numeric(table.rows.empty() ? table.head.size() : table.rows[0].size(), true);
  for (const Row& row : table.rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string words = words_of(row[column].line, Language::en);
      if (row[column].bar || !looks_numeric(words)) {
        numeric[column] = false;
      }
    }
  }
  return numeric;
}

bool is_web_address(std::string_view link) {
  return link.starts_with("https://") || link.starts_with("http://");
}

std::string join_blocks(const std::vector<Block>& blocks, std::string_view between_steps,
                        const std::function<std::string(const Block&)>& write) {
  std::string joined;
  bool after_step = false;
  for (const Block& block : blocks) {
    const std::string written = write(block);
    if (written.empty()) continue;
    const bool is_step = block.kind == Block::Kind::step;
    if (!joined.empty()) joined += after_step && is_step ? between_steps : "\n\n";
    joined += written;
    after_step = is_step;
  }
  return joined;
}

std::string wrapped(std::string_view text, std::string_view open, std::string_view close) {
  const std::string_view words = trim(text);
  if (words.empty()) return std::string(text);
  const std::size_t start = words.data() - text.data();
  return std::string(text.substr(0, start))
      .append(open)
      .append(words)
      .append(close)
      .append(text.substr(start + words.size()));
}

std::string without_mentions(std::string_view text) { return replace_all(text, "@", "@\u200B"); }

}  // namespace sekundant::page
