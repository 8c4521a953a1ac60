#include "tools/rules_page/table_blocks.h"

#include <algorithm>

#include "base/text/unicode.h"
#include "tools/fight_file/fields.h"
#include "tools/rules_page/formula_words.h"

namespace sekundant {
namespace {

using TextRows = std::vector<std::vector<Text>>;

Text key_of(const Lexicon& lexicon, const syntax::Table::Row& row) {
  if (!row.word.text.empty()) return lexicon.label(row.word.text);
  if (row.least == row.most) return *row.least;
  if (row.least && row.most) return Text(*row.least) + "–" + *row.most;
  return row.least ? "≥ " + Text(*row.least) : "≤ " + Text(*row.most);
}

// A setting is shown by its default.
Text cell_in_words(const Program& program, const syntax::Expression& cell) {
  if (cell.kind == syntax::Expression::Kind::text) return program.lexicon.sentence(cell.text);
  const auto setting = std::ranges::find(program.settings, cell.text, &Field::id);
  const bool is_setting = cell.kind == syntax::Expression::Kind::name && setting != program.settings.end() &&
                          setting->preset.given;
  return is_setting ? value_in_words({program}, *setting, setting->preset) : formula_in_words(program, cell);
}

// A column is as wide as its longest word, and a letter more for the gap.
bool fits_a_phone(const TextRows& rows, Language language) {
  constexpr std::size_t letters_across = 32;
  std::size_t width = 0;
  for (std::size_t column = 0; column < rows.front().size(); ++column) {
    std::size_t widest = 0;
    for (const std::vector<Text>& row : rows) {
      for (const std::string_view word : split(row[column].in(language), ' '))
        widest = std::max(widest, display_width(word));
    }
    width += widest + 1;
  }
  return width <= letters_across;
}

}  // namespace

page::Block table_block(const Program& program, const syntax::Table& table, Language language) {
  const Lexicon& lexicon = program.lexicon;
  TextRows rows{{table.dice ? formula_in_words(program, *table.dice) : lexicon.label(table.key.text)}};
  for (const syntax::Name& column : table.columns) rows.back().push_back(lexicon.label(column.text));
  for (const syntax::Table::Row& row : table.rows) {
    rows.push_back({key_of(lexicon, row)});
    for (const syntax::Expression& cell : row.cells) rows.back().push_back(cell_in_words(program, cell));
  }
  const std::vector<Text>& head = rows.front();
  if (fits_a_phone(rows, language)) {
    std::vector<page::Row> body;
    for (auto row = rows.begin() + 1; row != rows.end(); ++row) body.emplace_back(row->begin(), row->end());
    return page::table({head.begin(), head.end()}, std::move(body));
  }
  std::vector<page::Line> lines;
  for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
    std::vector<Text> cells;
    for (std::size_t column = 1; column < head.size(); ++column)
      cells.push_back(head[column] + " — " + (*row)[column]);
    const bool has_word = !table.rows.front().word.text.empty();
    lines.push_back(page::strong(has_word ? capitalised(row->front()) : head.front() + " " + row->front()) +
                    (": " + join(cells, "; ") + "."));
  }
  return page::list(std::move(lines));
}

}  // namespace sekundant
