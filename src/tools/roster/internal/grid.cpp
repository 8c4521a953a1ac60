#include "tools/roster/internal/grid.h"

#include <csv.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "tools/roster/roster.h"

namespace sekundant::roster {
namespace {

void add_cell(Row& row, std::string_view cell) {
  cell = trim(cell);
  if (row.cells.size() < most_columns || (row.cells.size() == most_columns && !cell.empty()))
    row.cells.emplace_back(cell);
}

struct Tag {
  std::string name;  // In lower case, with its slash if it closes.
  std::size_t length = 0;
};

// Only the tags that forums have, so that "[Клан] Ворон" keeps its brackets.
std::optional<Tag> tag_at(std::string_view text) {
  constexpr std::string_view known =
      " b i u s color size font align center left right url img quote spoiler list * hr sup sub table thead "
      "tbody tr td th ";
  constexpr std::size_t longest_tag = 300;
  const std::size_t end =
      text.starts_with('[') ? text.substr(0, longest_tag).find_first_of("[]\n", 1) : text.npos;
  if (end == text.npos || text[end] != ']') return std::nullopt;
  std::string name(text.substr(1, text.find_first_of(" =]") - 1));
  for (char& c : name) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  if (known.find(" " + name.substr(name.starts_with('/') ? 1 : 0) + " ") == known.npos) return std::nullopt;
  return Tag{name, end + 1};
}

}  // namespace

bool divides_posts(std::string_view line) {
  const auto tag = tag_at(trim(line));
  return tag && (tag->name == "hr" || tag->name == "quote");
}

std::string without_markup(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size();) {
    if (const auto tag = tag_at(text.substr(at))) {
      at += tag->length;
    } else if (text.substr(at, 2) == "**" || text.substr(at, 2) == "__") {
      at += 2;
    } else {
      const bool escaped = text[at] == '\\' && at + 1 < text.size() &&
                           std::ispunct(static_cast<unsigned char>(text[at + 1])) != 0;
      at += escaped ? 1 : 0;
      plain += text[at++];
    }
  }
  return plain;
}

bool Grid::add(Row row) {
  if (error || std::ranges::all_of(row.cells, &std::string::empty)) return !error;
  // Some rows are titles and headings.
  if (rows.size() >= 2 * most_roster_rows) error = message("roster.too_many_rows", most_roster_rows);
  if (row.cells.size() > most_columns) error = message("roster.too_many_columns", most_columns);
  error_line = row.line;
  if (!rows.empty() && row.line > rows.back().line + 1) row.gap = Gap::blank_line;
  rows.push_back(std::move(row));
  return !error;
}

bool Grid::add_stray(std::size_t line, std::string_view words) {
  if (error || rows.empty() || trim(words).empty()) return !error;
  if (unused.size() >= most_roster_rows) error = message("roster.too_many_rows", most_roster_rows);
  error_line = line;
  unused.push_back({line, {std::string(trim(words))}});
  return !error;
}

std::string first_cells(const Grid& sheet) {
  // A row's number may be in the billions. Past a wider gap than this, only the numbers in messages suffer.
  constexpr std::size_t widest_gap = 100;
  std::string text;
  std::size_t line = 1;
  for (const Row& row : sheet.rows) {
    text.append(std::min(row.line - line, widest_gap), '\n');
    line = row.line;
    if (!row.is_hidden) text += *std::ranges::find_if_not(row.cells, &std::string::empty);
  }
  return text;
}

Grid delimited_grid(std::string_view text, char delimiter) {
  struct ParseState {
    Grid grid;
    Row row;
  } parsing;
  const auto on_cell = [](void* cell, std::size_t size, void* state) {
    add_cell(static_cast<ParseState*>(state)->row, {static_cast<const char*>(cell), size});
  };
  const auto on_row = [](int, void* state) {
    auto& [grid, row] = *static_cast<ParseState*>(state);
    grid.add(std::exchange(row, {}));
  };
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
  csv_set_delim(&parser, delimiter);
  // Its buffer otherwise grows by 128 bytes at a time.
  csv_set_blk_size(&parser, text.size() + 1);
  for_each_line(text, [&](std::string_view line, std::size_t number) {
    if (parsing.row.line == 0) parsing.row.line = number;
    csv_parse(&parser, line.data(), line.size(), on_cell, on_row, &parsing);
    csv_parse(&parser, "\n", 1, on_cell, on_row, &parsing);
    return !parsing.grid.error;
  });
  if (!parsing.grid.error && parsing.row.line != 0) {
    parsing.grid.error = message("input.open_quote");
    parsing.grid.error_line = parsing.row.line;
  }
  return std::move(parsing.grid);
}

Grid markdown_grid(std::string_view text) {
  Grid grid;
  for_each_line(text, [&](std::string_view line, std::size_t number) {
    if (line.find_first_not_of("|-:+= \t") == line.npos) return true;
    if (line.find('|') == line.npos) return grid.add_stray(number, without_markup(line));
    line = trim(line);
    if (line.starts_with('|')) line.remove_prefix(1);
    Row row{number};
    for (std::size_t at = 0, start = 0; at <= line.size(); ++at) {
      if (at < line.size() && (line[at] != '|' || (at > 0 && line[at - 1] == '\\'))) continue;
      if (start < line.size()) add_cell(row, without_markup(line.substr(start, at - start)));
      start = at + 1;
    }
    return grid.add(std::move(row));
  });
  return grid;
}

Grid bbcode_grid(std::string_view text) {
  Grid grid;
  Row row;
  std::optional<std::string> cell;
  std::string stray;
  std::size_t line = 1;
  for (std::size_t at = 0; at < text.size() && !grid.error;) {
    const auto tag = tag_at(text.substr(at));
    if (!tag) {
      (cell ? *cell : stray) += text[at];
      if (text[at++] == '\n') grid.add_stray(line++, std::exchange(stray, {}));
      continue;
    }
    at += tag->length;
    const std::string_view name = std::string_view(tag->name).substr(tag->name.starts_with('/') ? 1 : 0);
    if (name != "td" && name != "th" && name != "tr" && name != "table") continue;
    if (cell) add_cell(row, *cell);
    grid.add_stray(line, std::exchange(stray, {}));
    cell = tag->name == "td" || tag->name == "th" ? std::optional(std::string()) : std::nullopt;
    if (name == "tr" || name == "table") grid.add(std::exchange(row, {line}));
  }
  if (cell) add_cell(row, *cell);
  grid.add(std::move(row));
  grid.add_stray(line, stray);
  return grid;
}

}  // namespace sekundant::roster
