// Tables: finding a row by its key or by a roll, and reading a cell.
#include <algorithm>

#include "base/text/message.h"
#include "engine/language/check/checker.h"

namespace sekundant {

using namespace core;

namespace {

using Row = syntax::Table::Row;

bool has_word_keys(const syntax::Table& table) { return !table.rows.front().word.text.empty(); }

std::optional<std::size_t> column_of(const syntax::Table& table, const std::string& name) {
  const auto found = std::ranges::find(table.columns, name, &syntax::Name::text);
  if (found == table.columns.end()) return std::nullopt;
  return found - table.columns.begin();
}

// The lowest and highest totals of plain dice, such as 2d6.
std::optional<std::pair<Number, Number>> range_of_dice(const syntax::Expression& dice) {
  using Kind = syntax::Expression::Kind;
  if (dice.kind != Kind::dice || dice.style.fudge || !dice.style.modifiers.empty()) return std::nullopt;
  const auto is_small = [](const syntax::Expression& part) {
    return part.kind == Kind::number && part.number.is_whole() && part.number < INT32_MAX;
  };
  if (!std::ranges::all_of(dice.parts, is_small)) return std::nullopt;
  return std::pair{dice.parts[0].number, dice.parts[0].number * dice.parts[1].number};
}

}  // namespace

void Checker::declare_tables() {
  for (const syntax::Table& table : rules_.tables) {
    attempt(diagnostics_, [&] {
      if (!may_declare(table.name, tables_.contains(table.name.text))) return;
      tables_[table.name.text] = &table;
      std::set<std::string> keys;
      for (const Row& row : table.rows) {
        if (row.word.text.empty() == has_word_keys(table) || (table.dice && has_word_keys(table))) {
          throw Mistake(row.word.span, message("language.mixed_keys"));
        }
        if (has_word_keys(table)) may_declare(row.word, !keys.insert(row.word.text).second);
      }
      std::set<std::string> columns;
      for (const syntax::Name& column : table.columns)
        may_declare(column, !columns.insert(column.text).second);
      if (!has_word_keys(table)) review_table(table);
    });
  }
}

void Checker::review_table(const syntax::Table& table) {
  std::multimap<Number, const Row*> rows;
  for (const Row& row : table.rows) rows.emplace(row.least.value_or(unset), &row);
  const auto reach = table.dice ? range_of_dice(*table.dice) : std::nullopt;
  std::optional<Number> covered;
  if (reach && rows.begin()->first > reach->first) covered = reach->first - 1;
  for (const auto& [least, row] : rows) {
    if (covered && least <= *covered) {
      warn(row->word.span, message("language.table_overlap", least == unset ? *covered : least));
    } else if (covered && least.ceil() - 1 > covered->floor()) {
      warn(row->word.span, message("language.table_gap", covered->floor() + 1));
    }
    covered = std::max(covered.value_or(unset), row->most.value_or(-unset));
  }
  if (reach && *covered < reach->second)
    warn(table.name.span, message("language.table_gap", covered->floor() + 1));
}

const syntax::Table* Checker::find_table(const std::string& name) {
  const auto found = tables_.find(name);
  if (found == tables_.end()) return nullptr;
  used_.insert(found->second->name.span);
  return found->second;
}

std::vector<int> Checker::keys_of(const syntax::Table& table) {
  std::vector<int> keys;
  for (const Row& row : table.rows) {
    if (!row.word.text.empty()) keys.push_back(word_index(row.word.text));
  }
  return keys;
}

Node Checker::refuse_key(const std::string& table, const Node& key) {
  Node refusal = note({.kind = Note::Kind::no_row, .text = table}, {}, Node::Kind::refuse);
  refusal.add(key);
  return refusal;
}

Node Checker::table_row(const syntax::Table& table, Node key) {
  Node steps;
  const Node held = hold(std::move(key), steps);
  const Node row = new_variable({Meaning::row, static_cast<int>(&table - rules_.tables.data())});
  const Label done = new_label();
  for (int index = 0; const Row& written : table.rows) {
    spend_term(written.word.span);
    Node found = sequence(assign(row, constant(index++)), go(done));
    if (written.most) found = when(calculate(Op::at_most, held, constant(*written.most)), std::move(found));
    if (written.least) found = when(calculate(Op::at_most, constant(*written.least), held), std::move(found));
    steps.add(std::move(found));
  }
  steps.add(refuse_key(table.name.text, held));
  return sequence(std::move(steps), label(done), row);
}

Node Checker::roll_table(const Expression& written) {
  const syntax::Table* table = find_table(written.text);
  if (table == nullptr || !table->dice) {
    std::vector<std::string> known;
    for (const auto& [id, other] : tables_) {
      if (other->dice) known.push_back(id);
    }
    throw Mistake(written.span,
                  message("language.no_such_rolled_table", written.text) + suggestion(written.text, known));
  }
  expect_may_roll(written.span);
  const Temporarily inlined(being_inlined_, entering(&table->dice, table->name, written.span));
  const Temporarily inside(frame_, Frame());
  const Node total = new_variable({Meaning::number}, table->name.text);
  Node rolled = assign(total, typed(*table->dice, Meaning::number));
  rolled.show = shown(Node::Show::working);
  return giving(std::move(rolled), table_row(*table, total));
}

// `key` is a row, or a word that some table with this column has a row for. It must be plain.
std::optional<Node> Checker::table_cell(const Node& key, const std::string& column, Span span) {
  const Node bare_key = key.kind == Node::Kind::constant ? key : variable(key.index, {key.type.meaning});
  const std::vector<int>& possible = key.type.words;
  const Temporarily inside(frame_, Frame());
  std::optional<Node> result;
  const syntax::Table* source = nullptr;
  const Label done = new_label();
  Node steps;
  for (const syntax::Table& table : rules_.tables) {
    const bool by_word = key.type.meaning == Meaning::word && has_word_keys(table);
    const bool by_row = key.type.meaning == Meaning::row && &table == &rules_.tables[key.type.of];
    const auto place = column_of(table, column);
    if (!place || (!by_word && !by_row)) continue;
    const Temporarily inlined(being_inlined_, entering(&table.columns[*place], table.columns[*place], span));
    for (int index = 0; const Row& row : table.rows) {
      const int own = by_word ? word_index(row.word.text) : index++;
      if (!possible.empty() && std::ranges::find(possible, own) == possible.end()) continue;
      Node content = value(row.cells[*place]);
      if (!result) result = new_variable(content.type);
      result->type = common_type(result->type, content.type, content.span);
      steps.add(when(equal(bare_key, constant(own)),
                     sequence(assign(variable(result->index, {}), std::move(content)), go(done))));
      source = &table;
    }
  }
  if (!result) return std::nullopt;
  used_.insert(source->name.span);
  steps.add(refuse_key(source->name.text, bare_key));
  Node named = node(Node::Kind::named, result->type, sequence(std::move(steps), label(done), *result));
  // "rank 8" reads better than "value 8".
  named.name = column == "value" ? source->key.text : column;
  return named;
}

Node Checker::subscript(const Expression& written) {
  const Expression& whole = written.parts[0];
  const bool may_be_table = whole.kind == Expression::Kind::name && !frame_.locals.contains(whole.text);
  if (const syntax::Table* table = may_be_table ? find_table(whole.text) : nullptr) {
    if (!has_word_keys(*table)) return table_row(*table, typed(written.parts[1], Meaning::number));
    return value(written.parts[1], {Meaning::word, -1, keys_of(*table)});
  }

  const auto attribute = attributes_.find(whole.text);
  if (attribute != attributes_.end() && (attribute->second.kind == Attribute::Kind::by_fighter ||
                                         attribute->second.kind == Attribute::Kind::by_word)) {
    const Node result = new_variable(attribute->second.type, whole.text);
    return giving(indexed(written, [&](const Node& place) { return assign(result, place); }), result);
  }

  // What is left is a row, and a word that names one of its columns.
  Node steps;
  const Node row = hold(value(whole), steps);
  const Node column = hold(typed(written.parts[1], Meaning::word), steps);
  const Label done = new_label();
  std::optional<Node> result;
  std::vector<std::string> names = members_of(row.type);
  for (const std::string& id : std::set(names.begin(), names.end())) {
    const auto known = find_word(id);
    const std::vector<int>& possible = column.type.words;
    if (!known || (!possible.empty() && std::ranges::count(possible, known->value.index()) == 0)) continue;
    auto content = table_cell(row, id, written.span);
    if (!content) continue;
    if (!result) result = new_variable(content->type);
    result->type = common_type(result->type, content->type, written.span);
    steps.add(when(equal(column, *known), sequence(assign(*result, std::move(*content)), go(done))));
  }
  if (!result) throw Mistake(written.span, message("language.not_indexed"));
  const std::string& table = whole.kind == Expression::Kind::index ? whole.parts[0].text : whole.text;
  steps.add(refuse_key(table, column));
  return sequence(std::move(steps), label(done), *result);
}

}  // namespace sekundant
