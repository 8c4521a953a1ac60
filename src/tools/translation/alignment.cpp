#include "tools/translation/alignment.h"

#include <algorithm>

#include "base/text/unicode.h"
#include "engine/language/syntax.h"
#include "tools/translation/respelling.h"

namespace sekundant {
namespace {

// Only the spaces between cells are touched, so a cell is taken to reach as far as the spaces before the
// next.
void align(std::string_view source, const syntax::Table& table, std::vector<Edit>& edits) {
  std::vector<std::vector<std::int32_t>> starts{{table.key.span.begin}};
  for (const syntax::Name& column : table.columns) starts.back().push_back(column.span.begin);
  for (const syntax::Table::Row& row : table.rows) {
    starts.push_back({row.word.span.begin});
    for (const syntax::Expression& cell : row.cells)
      starts.back().push_back(static_cast<std::int32_t>(source.find_last_of(" \t|", cell.span.begin) + 1));
  }
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    const auto cell_of = [&](const std::vector<std::int32_t>& row) {
      return trim(source.substr(row[column], row[column + 1] - row[column]));
    };
    std::size_t widest = 0;
    for (const auto& row : starts) widest = std::max(widest, display_width(cell_of(row)));
    for (const auto& row : starts) {
      const Span gap{0, row[column] + static_cast<std::int32_t>(cell_of(row).size()), row[column + 1]};
      if (gap.begin < gap.end)
        edits.push_back({gap, std::string(widest + 2 - display_width(cell_of(row)), ' ')});
    }
  }
}

}  // namespace

std::string with_tables_aligned(const std::vector<SourceFile>& sources) {
  std::vector<Edit> edits;
  for (const syntax::Table& table : syntax_of(sources).tables) {
    if (table.name.span.file == 0) align(sources.front().text, table, edits);
  }
  return edited(sources.front().text, whole_of(sources, 0), std::move(edits));
}

}  // namespace sekundant
