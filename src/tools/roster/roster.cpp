// Cuts the input into cells in each way that there is, and reads the sheets out of the best.
#include "tools/roster/roster.h"

#include <algorithm>
#include <map>
#include <span>

#include "base/document/encoding.h"
#include "base/document/parse.h"
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "engine/program/gender.h"
#include "tools/fight_file/cell_values.h"
#include "tools/fight_file/fight.h"
#include "tools/roster/internal/layout.h"
#include "tools/roster/internal/suspicious_values.h"

namespace sekundant::roster {
namespace {

bool is_fight_file(std::string_view text) {
  if (trim(text).starts_with('{')) return true;
  constexpr int lines_searched = 1'000;
  for (int count = 0; count < lines_searched && !text.empty(); ++count) {
    const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
    const std::string_view line = trim(text.substr(0, std::min(end, longest_name)));
    text.remove_prefix(end);
    if (line.starts_with("[[") && is_key(line.substr(2, line.find(']') - 2), FightKey::fighter)) return true;
    const std::size_t sign = line.find('=');
    if (sign != line.npos && trim(line.substr(sign + 1)).starts_with('[') &&
        is_key(line.substr(0, sign), FightKey::fighter))
      return true;
  }
  return false;
}

// "Итого:" and "Среднее по клану", but not "Total Eclipse".
bool names_total(std::string_view cell) {
  static const Synonyms total(message("roster.words_for_total"));
  static const Synonyms after_total(message("roster.words_after_total"));
  cell = cell.substr(0, std::min(cell.find_first_of(":("), 4 * longest_name));
  const std::vector<std::string_view> words = split(cell, ' ');
  return total.include(cell) ||
         (words.size() > 2 && after_total.include(words[1]) && total.include(words[0]));
}

std::size_t filled_cells(const Row& row) {
  return row.cells.size() - std::ranges::count_if(row.cells, &std::string::empty);
}

class RosterReader {
 public:
  RosterReader(const Program& program, const std::string& name)
      : program_(program), headings_(program), name_(name), place_(name) {}

  Roster read(std::string_view bytes) {
    LayoutChooser chooser(headings_);
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
      consider_sheets(place_.blame([&] { return workbook_grids(bytes); }), chooser);
    } else {
      const std::string shown_name = name_.empty() ? "…" : name_;
      const std::string text = without_fences(decode_text(bytes, shown_name));
      if (is_fight_file(text)) return read_fight(parse_document(text, shown_name));
      chooser.consider_text(text);
    }
    if (chooser.best().score == 0 || chooser.best().grid.rows.empty())
      throw place_.problem(message("roster.no_headings", rows_searched, join(headings_.keys().labels())));
    return read_table(chooser.best());
  }

 private:
  InputPlace at_line(std::size_t line) const { return place_.within(message("roster.line", line), {}); }
  void warn(const Text& text) { roster_.warnings.push_back(place_.problem(text).text); }

  void warn_of_hidden(const Row& row) { warn(message("roster.hidden", shown(row))); }

  void consider_sheets(const std::vector<Grid>& sheets, LayoutChooser& chooser) {
    const Grid* chosen = nullptr;
    int rosters = 0;
    // Sheets are read as text only if none is a table, since notes on the fields can look like posts.
    for (const bool as_text : {false, true}) {
      if (rosters > 0) break;
      for (const Grid& sheet : sheets) {
        const std::size_t score = chooser.best().score;
        rosters += (as_text ? chooser.consider_text(first_cells(sheet)) : chooser.consider(sheet)) ? 1 : 0;
        if (chooser.best().score > score) chosen = &sheet;
      }
    }
    if (chosen == nullptr) return;
    if (rosters > 1) warn(message("roster.other_sheets", excerpt(chosen->sheet.value_or(""))));
    if (chooser.best().grid.sheet) return;
    if (chosen->error) throw at_line(chosen->error_line).problem(*chosen->error);
    for (const Row& row : chosen->rows) {
      // The pieces cannot be joined again: of "1,05" the spreadsheet has kept 1 and 5.
      if (!row.is_hidden && filled_cells(row) > 1)
        throw at_line(row.line).problem(message("roster.half_cut"));
      if (row.is_hidden) warn_of_hidden(row);
    }
  }

  // Reads one character. A fault is kept, so that all can be mended in one go.
  template <typename Work>
  void attempt(const InputPlace& place, Work work) {
    if (roster_.sheets.size() + fault_count_ >= most_roster_rows)
      throw place.problem(message("roster.too_many_rows", most_roster_rows));
    try {
      work();
    } catch (const Problem& problem) {
      if (++fault_count_ <= most_faults_shown) faults_.push_back(problem.text);
    }
  }

  void add(const Document& table, const InputPlace& place) {
    Sheet sheet = read_sheet(program_, table, place);
    if (const auto [first, is_new] = names_.emplace(fold(sheet.name), sheet.name); !is_new)
      throw place.problem(message("input.same_name", first->second, sheet.name));
    roster_.sheets.push_back(std::move(sheet));
  }

  Roster finished() {
    if (fault_count_ > most_faults_shown)
      faults_.push_back(message("roster.more_faults", fault_count_ - most_faults_shown));
    faults_.insert(faults_.end(), hints_.begin(), hints_.end());
    if (!faults_.empty()) throw Problem(join(faults_, "\n"));
    if (!roster_.sheets.empty()) return std::move(roster_);
    // What was skipped is the likely cause.
    roster_.warnings.resize(std::min(roster_.warnings.size(), most_faults_shown));
    roster_.warnings.insert(roster_.warnings.begin(), place_.problem(message("roster.nobody")).text);
    throw Problem(join(roster_.warnings, "\n"));
  }

  Roster read_fight(Document fight) {
    for (const Document& table : tables_at(fight, FightKey::fighter, place_))
      attempt(place_, [&] { add(table, place_); });
    roster_.fight = std::move(fight);
    return finished();
  }

  bool has_column(int key) const {
    return std::ranges::any_of(columns_, [&](const auto& column) { return column && column->key == key; });
  }

  template <typename Test>
  static bool any_cell(const Layout& layout, std::size_t column, Test test) {
    return std::ranges::any_of(std::span(layout.grid.rows).subspan(layout.header + 1), [&](const Row& row) {
      return column < row.cells.size() && !row.cells[column].empty() && test(row.cells[column]);
    });
  }

  // "Снаряжение" may head weapons or flasks, so no list of synonyms would do. Its cells tell which.
  std::optional<Heading> list_described_in(const Layout& layout, std::size_t column) const {
    std::vector<Heading> lists;
    for (int key = 0; key < std::ssize(program_.sheet); ++key) {
      std::size_t tried = 0;
      const auto describes = [&](const std::string& cell) {
        return ++tried <= rows_searched && headings_.describes_item({key}, cell);
      };
      if (!has_column(key) && any_cell(layout, column, describes)) lists.push_back({key});
    }
    return lists.size() == 1 ? std::optional(lists[0]) : std::nullopt;
  }

  void read_header(const Layout& layout) {
    std::vector<std::string> cells = layout.grid.rows[layout.header].cells;
    // In a workbook no cell can have slipped sideways, so one past the last heading is only a note.
    for (const Row& row : layout.grid.rows) {
      if (layout.grid.sheet && row.cells.size() > cells.size()) cells.resize(row.cells.size());
    }
    for (const std::string& cell : cells) columns_.push_back(headings_.meaning_of(cell));
    const auto same = [&](std::size_t a, std::size_t b) {
      return a != b && columns_[a] && columns_[b] && columns_[a]->key == columns_[b]->key &&
             columns_[a]->part == columns_[b]->part;
    };
    for (std::size_t a = 0; a < cells.size(); ++a) {
      for (std::size_t b = 0; b < cells.size(); ++b) {
        if (!same(a, b)) continue;
        if (columns_[a]->is_exact == columns_[b]->is_exact)
          throw place_.problem(message("roster.same_column", excerpt(cells[a]), excerpt(cells[b])));
        columns_[columns_[a]->is_exact ? b : a].reset();
      }
    }
    bool has_names = has_column(headings_.name().key);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (columns_[i] || !any_cell(layout, i, [](const std::string&) { return true; })) continue;
      const std::string title = cells[i].empty() ? std::to_string(i + 1) : excerpt(cells[i]);
      if (const auto list = list_described_in(layout, i)) {
        columns_[i] = list;
        warn(message("roster.taken_for_field", title, headings_.keys().labels()[list->key]));
      } else if (!has_names && any_cell(layout, i, may_be_name)) {
        columns_[i] = headings_.name();
        has_names = true;
        warn(message("roster.taken_for_names", title));
      } else {
        warn(message("roster.skipped_column", title) + headings_.keys().suggestion_for(cells[i]));
      }
    }
    if (!has_names && layout.header + 1 < layout.grid.rows.size())
      throw place_.problem(message("roster.no_names", label_of(FightKey::name)));
  }

  // A lone cell is a section's title or a footnote, unless the rules ask for nothing but a name.
  bool is_remark(const Row& row) const {
    return names_total(*std::ranges::find_if_not(row.cells, &std::string::empty)) ||
           (filled_cells(row) == 1 && std::ranges::any_of(program_.sheet, &Field::required));
  }

  static std::string shown(const Row& row) {
    return excerpt(join({row.cells.begin(), row.cells.end()}, " ").in(Language::en));
  }

  // The headings and lines of that character that were not understood.
  std::vector<Text> skipped_in(const Layout& layout, std::size_t index) const {
    const std::vector<Row>& rows = layout.grid.rows;
    const std::vector<std::string>& titles = rows[layout.header].cells;
    const Row& row = rows[index];
    std::vector<Text> skipped;
    for (std::size_t i = 0; i < std::min(titles.size(), row.cells.size()); ++i) {
      if (!columns_[i] && !titles[i].empty() && !row.cells[i].empty())
        skipped.push_back(message("text.quoted", excerpt(titles[i])));
    }
    for (const Row& line : layout.grid.unused) {
      const bool is_own = (index == 1 || line.line > row.line) &&
                          (index + 1 == rows.size() || line.line < rows[index + 1].line);
      if (is_own && skipped.size() < most_columns) skipped.push_back(message("text.quoted", shown(line)));
    }
    return skipped;
  }

  // A value that is missing has often been given under another name.
  void hint_at_skipped(const Layout& layout, std::size_t index, const Text& heading) {
    const std::vector<Text> skipped = skipped_in(layout, index);
    const bool is_there = std::ranges::any_of(
        columns_, [&, wanted = headings_.meaning_of(heading.in(Language::en))](const auto& column) {
          return column && wanted && column->key == wanted->key && column->part == wanted->part;
        });
    if (skipped.empty() || (is_there && !layout.is_transposed)) return;
    hint(message("roster.perhaps_skipped", join(skipped), heading));
  }

  void hint(const Text& text) {
    if (std::ranges::find(hints_, text) == hints_.end()) hints_.push_back(text);
  }

  // A gender only chooses words, so one that is not understood is no reason to refuse a character.
  bool skips_gender(const Heading& heading, const std::string& cell, const InputPlace& place) {
    const bool is_gender = heading.key >= std::ssize(program_.sheet) &&
                           headings_.keys().id(heading.key) == id_of(FightKey::gender);
    if (!is_gender || cell.empty() || says_nothing(cell) || gender_from(cell)) return false;
    roster_.warnings.push_back(place.problem(message("roster.skipped_gender", excerpt(cell))).text);
    return true;
  }

  void read_row(const Layout& layout, std::size_t index, const InputPlace& place) {
    const Row& row = layout.grid.rows[index];
    Document table = Document::table();
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      if (i >= columns_.size() && !row.cells[i].empty())
        throw place.problem(message("roster.extra_cell", excerpt(row.cells[i])));
      if (i >= columns_.size() || !columns_[i]) continue;
      if (skips_gender(*columns_[i], row.cells[i], place)) continue;
      headings_.keys().place_of(columns_[i]->key, place).blame([&] {
        headings_.put(*columns_[i], row.cells[i], table);
      });
    }
    try {
      add(table, place);
    } catch (const Problem& problem) {
      const auto heading = headings_.heading_for_missing(problem.field, table);
      if (heading && fault_count_ < most_faults_shown) hint_at_skipped(layout, index, *heading);
      if (layout.is_transposed && index > 1 && table[headings_.keys().id(headings_.name().key)].is_null())
        hint(message("roster.repeat_begins_post"));
      throw;
    }
    for (const Text& warning : suspicious_values(program_, roster_.sheets.back(), layout.is_transposed))
      roster_.warnings.push_back(place.problem(warning).text);
  }

  Roster read_table(const Layout& layout) {
    const Grid& grid = layout.grid;
    if (grid.error) throw at_line(grid.error_line).problem(*grid.error);
    read_header(layout);
    const Row& header = grid.rows[layout.header];
    for (std::size_t i = 0; i < grid.rows.size(); ++i) {
      const Row& row = grid.rows[i];
      // Above the headings, a row that is mostly empty is a title.
      const bool is_above = i < layout.header;
      if (row.cells == header.cells ||
          (is_above && 2 * filled_cells(row) <= std::max<std::size_t>(2, filled_cells(header))))
        continue;
      if (row.is_hidden) {
        warn_of_hidden(row);
      } else if (is_above) {
        warn(message("roster.above_headings", row.line, shown(row)));
      } else if (layout.is_transposed || !is_remark(row)) {
        const InputPlace place = at_line(row.line);
        attempt(place, [&] { read_row(layout, i, place); });
      } else {
        warn(message("roster.skipped_row", row.line, shown(row)));
      }
    }
    for (const Row& row : grid.unused)
      warn(layout.is_transposed ? message("roster.unused_line", row.line, shown(row))
                                : message("roster.outside_cells", row.line, shown(row)));
    for (const Text& warning : grid.warnings) warn(warning);
    return finished();
  }

  const Program& program_;
  Headings headings_;
  std::string name_;
  InputPlace place_;
  std::vector<std::optional<Heading>> columns_;
  std::map<std::string, std::string> names_;
  Roster roster_;
  std::size_t fault_count_ = 0;
  std::vector<Text> faults_;
  std::vector<Text> hints_;
};

}  // namespace
}  // namespace sekundant::roster

namespace sekundant {

Roster read_roster(const Program& program, std::string_view bytes, const std::string& name) {
  try {
    return roster::RosterReader(program, name).read(bytes);
  } catch (Problem& problem) {
    problem.field = "roster";
    throw;
  }
}

}  // namespace sekundant
