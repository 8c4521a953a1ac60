// Cuts a roster's text or workbook into rows of cells, knowing nothing of what they mean.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/text.h"

namespace sekundant::roster {

// A sheet has a few dozen fields. Cells past this are spreadsheet padding, and are dropped if empty.
inline constexpr std::size_t most_columns = 250;

// Application posts take a line for each field: this is twenty for each character of the longest roster.
inline constexpr std::size_t most_labelled_lines = 200'000;

struct Row {
  std::size_t line = 0;
  std::vector<std::string> cells;  // Trimmed.
};

// One way to read the input.
struct Grid {
  std::vector<Row> rows;  // None is blank.
  // Why it cannot be read to the end this way. That matters only if this way proves to be the right one.
  std::optional<Text> flaw;
  std::size_t flawed_line = 0;
  std::optional<std::string> sheet;  // Its name, if it comes from a workbook.

  // Drops a blank row, and notes a flaw past the limits. False once there is a flaw.
  bool add(Row row);
};

Grid delimited_grid(std::string_view text, char delimiter);
Grid markdown_grid(std::string_view text);
Grid bbcode_grid(std::string_view text);
// Each line such as "Сила: 12" or "Сила — 12" as a row of two cells.
Grid labelled_lines(std::string_view text);
// A grid for each sheet that is not hidden. Dates come as 1996-04-01. Throws a Problem if it is no .xlsx
// file.
std::vector<Grid> workbook_grids(std::string_view bytes);

}  // namespace sekundant::roster
