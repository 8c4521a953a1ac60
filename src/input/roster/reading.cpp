#include "input/roster/reading.h"

#include <algorithm>
#include <map>
#include <set>

#include "input/roster.h"
#include "text/message.h"
#include "text/unicode.h"

namespace sekundant::roster {
namespace {

std::size_t score_of(const Headings& headings, const Row& row) {
  std::set<std::pair<int, int>> known;
  for (const std::string& cell : row.cells) {
    if (const auto heading = headings.meaning_of(cell)) known.emplace(heading->key, heading->part);
  }
  return known.size();
}

// For labels down the first column, and a fighter in each of the others. A label that comes again begins the
// next fighters, as in several application posts.
Grid turned(const Headings& headings, const Grid& grid) {
  Grid result{{Row{}}, grid.flaw, grid.flawed_line, grid.sheet};
  std::map<std::string, std::size_t> columns;
  std::set<std::size_t> seen;
  std::size_t first_row = 1;
  for (const Row& row : grid.rows) {
    const auto heading = headings.meaning_of(row.cells[0]);
    if (!heading && columns.size() >= most_columns) continue;
    const bool is_exact = heading && heading->is_exact;
    const std::string key =
        is_exact ? std::to_string(heading->key) + ":" + std::to_string(heading->part) : fold(row.cells[0]);
    const auto [entry, is_new] = columns.emplace(key, columns.size());
    const std::size_t column = entry->second;
    if (is_new) result.rows[0].cells.push_back(row.cells[0]);
    if (heading && !seen.insert(column).second) {
      seen = {column};
      first_row = result.rows.size();
    }
    for (std::size_t i = 1; i < row.cells.size(); ++i) {
      if (first_row + i > result.rows.size()) result.rows.push_back({row.line});
      if (result.rows.size() > 2 * most_roster_rows)
        return {{result.rows[0]}, message("roster.too_many_rows", most_roster_rows), row.line};
      std::vector<std::string>& cells = result.rows[first_row + i - 1].cells;
      cells.resize(std::max(cells.size(), column + 1));
      cells[column] = row.cells[i];
    }
  }
  std::erase_if(result.rows,
                [](const Row& row) { return std::ranges::all_of(row.cells, &std::string::empty); });
  return result;
}

}  // namespace

bool Chooser::consider(Grid grid, bool has_header) {
  Reading reading;
  for (std::size_t i = 0; has_header && i < std::min(grid.rows.size(), rows_searched); ++i) {
    const std::size_t score = score_of(headings_, grid.rows[i]);
    if (score > reading.score) reading = {{}, i, score};
  }
  Row labels;
  for (std::size_t i = 0; i < std::min(grid.rows.size(), most_columns); ++i) {
    if (grid.rows[i].cells.size() > 1) labels.cells.push_back(grid.rows[i].cells[0]);
  }
  // In a table, a single label is only the first cell of headings that stand too far down.
  if (const std::size_t score = score_of(headings_, labels);
      score > std::max<std::size_t>(reading.score, has_header ? 1 : 0))
    reading = {{}, 0, score, true};
  const bool is_roster = reading.score > 1;
  if (reading.score > best_.score) {
    best_ = std::move(reading);
    best_.grid = best_.is_turned ? turned(headings_, grid) : std::move(grid);
  }
  return is_roster;
}

}  // namespace sekundant::roster
