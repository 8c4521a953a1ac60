// Cuts the input into cells in each way that there is, and reads the sheets out of the best.
#include "tools/roster/roster.h"

#include <algorithm>
#include <map>

#include "base/document/encoding.h"
#include "base/document/parse.h"
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"
#include "tools/fight_file/fight.h"
#include "tools/roster/internal/suspicious_values.h"
#include "tools/roster/internal/posts.h"
#include "tools/roster/internal/layout.h"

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

class RosterReader {
 public:
  RosterReader(const Program& program, const std::string& name)
      : program_(program), headings_(program), name_(name), place_(name) {}

  Roster read(std::string_view bytes) {
    LayoutChooser chooser(headings_);
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
      int sheets = 0;
      for (Grid& grid : place_.blame([&] { return workbook_grids(bytes); }))
        sheets += chooser.consider(std::move(grid)) ? 1 : 0;
      if (sheets > 1) warn(message("roster.other_sheets", excerpt(chooser.best().grid.sheet.value_or(""))));
    } else {
      const std::string shown_name = name_.empty() ? "…" : name_;
      const std::string text = without_fences(decode_text(bytes, shown_name));
      if (is_fight_file(text)) return read_fight(parse_document(text, shown_name));
      chooser.consider(bbcode_grid(text));
      chooser.consider(markdown_grid(text));
      const std::size_t declared = text.substr(0, 6).find("sep=");
      if (declared != text.npos && declared + 4 < text.size())
        chooser.consider(delimited_grid(text, text[declared + 4]));
      for (const char delimiter : {'\t', ';', ','}) chooser.consider(delimited_grid(text, delimiter));
      chooser.consider(labelled_lines(headings_, text), false);
    }
    if (chooser.best().score == 0 || chooser.best().grid.rows.empty())
      throw place_.problem(message("roster.no_headings", rows_searched, join(headings_.keys().labels())));
    return read_table(chooser.best());
  }

 private:
  InputPlace at_line(std::size_t line) const { return place_.within(message("roster.line", line), {}); }
  void warn(const Text& text) { roster_.warnings.push_back(place_.problem(text).text); }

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
    if (roster_.sheets.empty()) throw place_.problem(message("roster.nobody"));
    return std::move(roster_);
  }

  Roster read_fight(Document fight) {
    for (const Document& table : tables_at(fight, FightKey::fighter, place_))
      attempt(place_, [&] { add(table, place_); });
    roster_.fight = std::move(fight);
    return finished();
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
    const auto has_data = [&](std::size_t column, bool of_letters) {
      return std::any_of(layout.grid.rows.begin() + layout.header + 1, layout.grid.rows.end(),
                         [&](const Row& row) {
                           return column < row.cells.size() &&
                                  (of_letters ? may_be_name(row.cells[column]) : !row.cells[column].empty());
                         });
    };
    bool has_names = std::ranges::any_of(
        columns_, [&](const auto& column) { return column && column->key == headings_.name().key; });
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (columns_[i] || !has_data(i, false)) continue;
      const std::string title = cells[i].empty() ? std::to_string(i + 1) : excerpt(cells[i]);
      if (!has_names && has_data(i, true)) {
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
    const auto filled = [](const std::string& cell) { return !cell.empty(); };
    const std::string& first = *std::ranges::find_if(row.cells, filled);
    if (names_total(first)) return true;
    return std::ranges::count_if(row.cells, filled) == 1 &&
           std::ranges::any_of(program_.sheet, &Field::required);
  }

  bool is_number_column(std::size_t i) const {
    return i < columns_.size() && columns_[i] && columns_[i]->key < std::ssize(program_.sheet) &&
           program_.sheet[columns_[i]->key].kind == Field::Kind::number;
  }

  // Beside "20,5", a cell such as "1.400" may come from a spreadsheet that marks thousands with points.
  void refuse_doubtful_points(const Layout& layout) const {
    bool has_decimal_commas = false;
    std::optional<Problem> doubt;
    for (std::size_t number = layout.header + 1; number < layout.grid.rows.size(); ++number) {
      const Row& row = layout.grid.rows[number];
      for (std::size_t i = 0; i < row.cells.size(); ++i) {
        if (!is_number_column(i)) continue;
        const std::string& cell = row.cells[i];
        const std::size_t mark = cell.find_last_of(".,");
        has_decimal_commas |= mark != cell.npos && cell[mark] == ',' && !may_mark_thousands(cell, ',');
        if (!doubt && may_mark_thousands(cell, '.'))
          doubt = at_line(row.line).problem(message("roster.doubtful_point", excerpt(cell)));
      }
    }
    if (has_decimal_commas && doubt) throw Problem(*doubt);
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
    const bool has_column = std::ranges::any_of(
        columns_, [&, wanted = headings_.meaning_of(heading.in(Language::en))](const auto& column) {
          return column && wanted && column->key == wanted->key && column->part == wanted->part;
        });
    if (skipped.empty() || (has_column && !layout.is_transposed)) return;
    hint(message("roster.perhaps_skipped", join(skipped), heading));
  }

  void hint(const Text& text) {
    if (std::ranges::find(hints_, text) == hints_.end()) hints_.push_back(text);
  }

  void read_row(const Layout& layout, std::size_t index, const InputPlace& place) {
    const Row& row = layout.grid.rows[index];
    Document table = Document::table();
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      if (i >= columns_.size() && !row.cells[i].empty())
        throw place.problem(message("roster.extra_cell", excerpt(row.cells[i])));
      if (i >= columns_.size() || !columns_[i]) continue;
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
    refuse_doubtful_points(layout);
    for (std::size_t i = layout.header + 1; i < grid.rows.size(); ++i) {
      const Row& row = grid.rows[i];
      if (row.cells == grid.rows[layout.header].cells) continue;
      if (layout.is_transposed || !is_remark(row)) {
        const InputPlace place = at_line(row.line);
        attempt(place, [&] { read_row(layout, i, place); });
      } else {
        warn(message("roster.skipped_row", row.line, shown(row)));
      }
    }
    for (const Row& row : grid.unused) warn(message("roster.unused_line", row.line, shown(row)));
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
