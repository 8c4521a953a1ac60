#include "base/report/report.h"

#include <algorithm>
#include <array>
#include <charconv>

#include <utility>
#include "base/text/unicode.h"

namespace sekundant {
namespace {

// "3", "-1.5e-07" or "-1/2", but not "-1+2".
bool is_plain_number(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  return !text.empty() && is_digit(text[0]) && std::ranges::count(text, '.') <= 1 &&
         replace_all(text, "e-", "").find_first_not_of("0123456789./") == std::string::npos;
}

// A spreadsheet would run a name such as "=A1" as a formula. One that is set to Russian or Ukrainian cuts
// the line at semicolons, whatever the quotes, so a cell may begin after any of those too.
std::string csv_cell(std::string_view text, char separator) {
  if (is_plain_number(text)) return separator == ';' ? replace_all(text, ".", ",") : std::string(text);
  std::string cell;
  bool may_begin = true;
  for (const char c : printable(text)) {
    if (may_begin && std::string_view("=+-@").find(c) != std::string_view::npos) cell += '\'';
    cell += c == '\t' || c == '\n' ? ' ' : c;
    may_begin = c == ';' || (may_begin && (cell.back() == ' ' || c == '"'));
  }
  return cell.find_first_of({separator, '"'}) == std::string::npos
             ? cell
             : "\"" + replace_all(cell, "\"", "\"\"") + "\"";
}

}  // namespace

std::vector<page::Block> take_blocks(Page& page, std::string_view role) {
  std::vector<page::Block> taken;
  for (page::Block& block : std::exchange(page.blocks, {}))
    (block.role == role ? taken : page.blocks).push_back(std::move(block));
  return taken;
}

Page Report::illustrated() const {
  Page whole = page;
  if (figure.panels.empty()) return whole;
  const auto place = std::ranges::find_if(
      whole.blocks, [](const page::Block& block) { return block.kind != page::Block::Kind::paragraph; });
  whole.blocks.insert(place, figure_block(figure));
  return whole;
}

std::string Report::csv(char separator) const {
  std::string text;
  for (const std::vector<std::string>& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (i > 0) text += separator;
      text += csv_cell(row[i], separator);
    }
    text += '\n';
  }
  return text;
}

// Without the byte order mark, Excel takes UTF-8 for the system's old code page.
std::string Report::csv_for_excel(Language language) const {
  return "\uFEFF" + csv(language == Language::en ? ',' : ';');
}

std::string digits_of(double value) {
  // Further digits are only the noise of rounding.
  constexpr int significant = 12;
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                       std::chars_format::general, significant)
                             .ptr};
}

}  // namespace sekundant
