#include "reports/report.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "text/unicode.h"

namespace sekundant {
namespace {

std::string csv_cell(std::string text) {
  // A spreadsheet would run a name such as "=A1" as a formula.
  const bool is_number = text.find_first_not_of("0123456789+-.e/") == std::string::npos;
  if (!is_number && std::string_view("=+-@").find(text[0]) != std::string_view::npos) text.insert(0, "'");
  if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
  return "\"" + replace_all(text, "\"", "\"\"") + "\"";
}

}  // namespace

Page Report::illustrated() const {
  Page whole = page;
  if (figure.panels.empty()) return whole;
  const auto place = std::ranges::find_if(
      whole.blocks, [](const page::Block& block) { return block.kind != page::Block::Kind::paragraph; });
  whole.blocks.insert(place, figure_block(figure));
  return whole;
}

std::string Report::csv() const {
  std::string text;
  for (const std::vector<std::string>& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i) text += (i > 0 ? "," : "") + csv_cell(row[i]);
    text += '\n';
  }
  return text;
}

Document document_of(const Probability& chance) {
  return chance.fraction.empty() ? Document(chance.value) : Document(chance.fraction);
}

std::string digits_of(double value) {
  // Further digits are only the noise of rounding.
  constexpr int significant = 12;
  std::array<char, 32> digits{};
  return {digits.data(),
          std::to_chars(digits.begin(), digits.end(), value, std::chars_format::general, significant).ptr};
}

}  // namespace sekundant
