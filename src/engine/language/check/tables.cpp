#include "engine/language/check/tables.h"

#include <algorithm>

#include "engine/language/check/expressions.h"
#include "engine/language/check/members.h"

namespace sekundant::checker {
namespace {

using Row = syntax::Table::Row;

std::optional<std::size_t> column_of(const syntax::Table& table, const std::string& name) {
  const auto found = std::ranges::find(table.columns, name, &syntax::Name::text);
  if (found == table.columns.end()) return std::nullopt;
  return found - table.columns.begin();
}

// The lowest and highest totals of plain dice, such as 2d6.
std::optional<std::pair<Number, Number>> range_of_dice(const Expression& dice) {
  using Kind = Expression::Kind;
  if (dice.kind != Kind::dice || dice.style.fudge || !dice.style.modifiers.empty()) return std::nullopt;
  const auto is_small = [](const Expression& part) {
    return part.kind == Kind::number && part.number.is_whole() && part.number < INT32_MAX;
  };
  if (!std::ranges::all_of(dice.parts, is_small)) return std::nullopt;
  return std::pair{dice.parts[0].number, dice.parts[0].number * dice.parts[1].number};
}

void warn_of_gaps_and_overlaps(const syntax::Table& table, Reporter& report) {
  std::multimap<Number, const Row*> rows;
  for (const Row& row : table.rows) rows.emplace(row.least.value_or(unset), &row);
  const auto reach = table.dice ? range_of_dice(*table.dice) : std::nullopt;
  std::optional<Number> covered;
  if (reach && rows.begin()->first > reach->first) covered = reach->first - 1;
  for (const auto& [least, row] : rows) {
    if (covered && least <= *covered) {
      report.warn(row->word.span, message("language.table_overlap", least == unset ? *covered : least));
    } else if (covered && least.ceil() - 1 > covered->floor()) {
      report.warn(row->word.span, message("language.table_gap", covered->floor() + 1));
    }
    covered = std::max(covered.value_or(unset), row->most.value_or(-unset));
  }
  if (reach && *covered < reach->second)
    report.warn(table.name.span, message("language.table_gap", covered->floor() + 1));
}

void check_keys_and_columns(const syntax::Table& table, Reporter& report) {
  for (std::set<std::string> keys; const Row& row : table.rows) {
    if (row.word.text.empty() == has_word_keys(table) || (table.dice && has_word_keys(table))) {
      throw CompileError(row.word.span, message("language.mixed_keys"));
    }
    if (has_word_keys(table)) report.may_declare(row.word, !keys.insert(row.word.text).second);
  }
  for (std::set<std::string> columns; const syntax::Name& column : table.columns)
    report.may_declare(column, !columns.insert(column.text).second);
  if (!has_word_keys(table)) warn_of_gaps_and_overlaps(table, report);
}

Node row_for_number(const Context& cx, const syntax::Table& table, Node key) {
  Node steps;
  const Node held = cx.build.hold(std::move(key), steps);
  const Node row = cx.build.new_variable(row_type(cx.rules, table));
  const Label done = cx.build.new_label();
  for (int index = first_row_of(cx.rules, table); const Row& written : table.rows) {
    cx.budget.spend(written.word.span);
    Node found = sequence(assign(row, constant(index++)), go(done));
    if (written.most) found = when(calculate(Op::at_most, held, constant(*written.most)), std::move(found));
    if (written.least) found = when(calculate(Op::at_most, constant(*written.least), held), std::move(found));
    steps.add(std::move(found));
  }
  steps.add(cx.build.refuse_key(table.name.text, held));
  return sequence(std::move(steps), label(done), row);
}

}  // namespace

void declare_tables(const syntax::Rules& rules, Symbols& symbols, Reporter& report) {
  for (const syntax::Table& table : rules.tables) {
    report.attempt([&] {
      if (!report.may_declare(table.name, symbols.tables.contains(table.name.text))) return;
      symbols.tables[table.name.text] = &table;
      check_keys_and_columns(table, report);
    });
  }
}

std::vector<int> keys_of(Builder& build, const syntax::Table& table) {
  std::vector<int> keys;
  for (const Row& row : table.rows) {
    if (!row.word.text.empty()) keys.push_back(build.word_index(row.word.text));
  }
  return keys;
}

Type row_type(const syntax::Rules& rules, const syntax::Table& table) {
  return {Meaning::row, static_cast<int>(&table - rules.tables.data())};
}

int first_row_of(const syntax::Rules& rules, const syntax::Table& table) {
  std::size_t rows = 0;
  for (const syntax::Table* earlier = rules.tables.data(); earlier != &table; ++earlier)
    rows += earlier->rows.size();
  return static_cast<int>(rows);
}

Node check_table_key(const Context& cx, const syntax::Table& table, const Expression& key) {
  if (!has_word_keys(table)) return row_for_number(cx, table, check_number(cx, key));
  return check_value(cx, key, {Meaning::word, -1, keys_of(cx.build, table)});
}

Node check_table_roll(const Context& cx, const Expression& written) {
  const syntax::Table* table = cx.symbols.use_table(written.text);
  if (table == nullptr || !table->dice) {
    std::vector<std::string> known;
    for (const auto& [id, other] : cx.symbols.tables) {
      if (other->dice) known.push_back(id);
    }
    throw CompileError(written.span, message("language.no_such_rolled_table", written.text) +
                                         suggestion(written.text, known));
  }
  cx.mode.expect_may_roll(written.span);
  const InliningBudget::Call inlining(cx.budget, &table->dice, table->name.text, written.span);
  Scope scope;
  const Node total = cx.build.new_variable({Meaning::number}, table->name.text);
  Node rolled = shown_as(cx.mode.shown(), assign(total, check_number(cx.in(scope), *table->dice)));
  return giving(std::move(rolled), row_for_number(cx, *table, total));
}

std::optional<Node> find_table_cell(const Context& cx, const Node& key, const std::string& column, Span span,
                                    const Field* as_dice_of) {
  const Node bare_key = key.kind == Node::Kind::constant ? key : variable(key.index, {key.type.meaning});
  Scope scope;
  const Context in_table = cx.in(scope);
  std::optional<Node> result;
  const syntax::Table* source = nullptr;
  const Label done = cx.build.new_label();
  Node steps;
  for (const syntax::Table& table : cx.rules.tables) {
    const bool by_word = key.type.meaning == Meaning::word && has_word_keys(table);
    const bool by_row = key.type.meaning == Meaning::row &&
                        (key.type.of < 0 ? !has_word_keys(table) : &table == &cx.rules.tables[key.type.of]);
    const auto place = column_of(table, column);
    if (!place || (!by_word && !by_row)) continue;
    const InliningBudget::Call inlining(cx.budget, &table.columns[*place], column, span);
    for (int index = first_row_of(cx.rules, table); const Row& row : table.rows) {
      const int own = by_word ? cx.build.word_index(row.word.text) : index++;
      if (!key.type.may_be(own)) continue;
      Node content = as_dice_of != nullptr ? check_unrolled_dice(in_table, row.cells[*place], *as_dice_of)
                                           : check_value(in_table, row.cells[*place]);
      if (!result) result = cx.build.new_variable(content.type);
      result->type = common_type(cx, result->type, content.type, content.span);
      steps.add(when(equal(bare_key, constant(own)),
                     sequence(assign(variable(result->index, {}), std::move(content)), go(done))));
      source = &table;
    }
  }
  if (!result) return std::nullopt;
  cx.symbols.used.insert(source->name.span);
  result->type.depends_on_use = key.type.depends_on_use || key.kind == Node::Kind::constant;
  const bool of_any_table = key.type.meaning == Meaning::row && key.type.of < 0;
  steps.add(cx.build.refuse_key(of_any_table ? column : source->name.text, bare_key));
  Node named = node(Node::Kind::named, result->type, sequence(std::move(steps), label(done), *result));
  // "rank 8" reads better than "value 8".
  named.name = spells_in_any_language(column, Keyword::value) ? source->key.text : column;
  return named;
}

Node check_column_of_row(const Context& cx, const Expression& written) {
  const Expression& whole = written.parts[0];
  Node steps;
  const Node row = cx.build.hold(check_value(cx, whole), steps);
  const Node column = cx.build.hold(check_value(cx, written.parts[1], {Meaning::word}), steps);
  const Label done = cx.build.new_label();
  std::optional<Node> result;
  const std::vector<std::string> names = members_of(cx, row.type);
  for (const std::string& id : std::set(names.begin(), names.end())) {
    const auto known = cx.build.find_word(id);
    if (!known || !column.type.may_be(known->value.index())) continue;
    auto content = find_table_cell(cx, row, id, written.span);
    if (!content) continue;
    if (!result) result = cx.build.new_variable(content->type);
    result->type = common_type(cx, result->type, content->type, written.span);
    steps.add(when(equal(column, *known), sequence(assign(*result, std::move(*content)), go(done))));
  }
  if (!result) throw CompileError(written.span, message("language.not_indexed"));
  const std::string& table = whole.kind == Expression::Kind::index ? whole.parts[0].text : whole.text;
  steps.add(cx.build.refuse_key(table, column));
  return sequence(std::move(steps), label(done), *result);
}

}  // namespace sekundant::checker
