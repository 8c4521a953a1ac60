// Tables: finding a row by its key or by a roll, and reading a cell.
//
// A table is not data in the program. A look-up is a chain of tests with the formula of each cell inlined, so
// a cell may roll dice or read a setting:
//
//   if key == major: result = 8; go done
//   if key == cornet: result = 3; go done
//   refuse: the table has no such row
//
// Rows that the key's type rules out are left out of the chain.
#pragma once

#include "engine/language/check/context.h"

namespace sekundant::checker {

void declare_tables(const syntax::Rules& rules, Symbols& symbols, Reporter& report);

// Otherwise its keys are ranges of numbers.
inline bool has_word_keys(const syntax::Table& table) { return !table.rows.front().word.text.empty(); }
// Indices in Program::words; none if its keys are ranges.
std::vector<int> keys_of(Builder& build, const syntax::Table& table);
Type row_type(const syntax::Rules& rules, const syntax::Table& table);
// A row's value is its place among the rows of all tables, so one name can hold rows of several.
int first_row_of(const syntax::Rules& rules, const syntax::Table& table);

// "ranks[key]": a row; or the key itself, if it is a word.
Node check_table_key(const Context& cx, const syntax::Table& table, const Expression& key);
// "roll wounds"
Node check_table_roll(const Context& cx, const Expression& written);
// "row[column]", where the column is a word.
Node check_column_of_row(const Context& cx, const Expression& written);
// `key` is a row, or a word that some table with this column has a row for. It must be plain.
// With `as_dice_of`, the cell is not rolled but handed on to that field.
std::optional<Node> find_table_cell(const Context& cx, const Node& key, const std::string& column, Span span,
                                    const Field* as_dice_of = nullptr);

}  // namespace sekundant::checker
