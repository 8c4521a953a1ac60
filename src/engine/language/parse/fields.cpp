// Fields, what they may hold, and tables.
#include "base/text/message.h"
#include "engine/language/limits.h"
#include "engine/language/parse/parser.h"
#include "engine/language/parse/syntax_hints.h"

namespace sekundant {
namespace {

std::optional<Number> take_number(Cursor& cursor) {
  const bool negative = cursor.sees("-");
  if (cursor.peek(negative ? 1 : 0).kind != Token::Kind::number) return std::nullopt;
  if (negative) cursor.next();
  return negative ? -cursor.next().number : cursor.next().number;
}

// "3", "3..5", "3.." or "..5". Returns whether there was one.
bool take_range(Cursor& cursor, std::optional<Number>& least, std::optional<Number>& most) {
  const Span start = cursor.peek().span;
  most = least = take_number(cursor);
  if (cursor.take("..")) most = take_number(cursor);
  if (least && most && *most < *least)
    throw CompileError(cursor.since(start), message("language.backward_range"));
  return least || most;
}

// A row's cells are parted by spaces or bars; inside brackets a cell may have spaces of its own.
std::vector<std::span<const Token>> cells_of(const Line& row) {
  std::vector<std::span<const Token>> cells;
  int depth = 0;
  bool parted = true;
  for (const Token& token : row.tokens) {
    const std::string_view sign = token.kind == Token::Kind::sign ? token.text : std::string_view();
    if (sign == "|") {
      parted = true;
      continue;
    }
    if (std::exchange(parted, false) || (token.spaced && depth == 0)) cells.emplace_back(&token, 0);
    cells.back() = {cells.back().data(), cells.back().size() + 1};
    depth += sign == "(" || sign == "{" ? 1 : sign == ")" || sign == "}" ? -1 : 0;
  }
  return cells;
}

syntax::Table::Row parse_row(const RuleText& text, const Line& line, std::size_t width) {
  const auto cells = cells_of(line);
  const Span first = line.tokens.front().span;
  if (cells.size() != width) {
    throw CompileError(
        {first.file, first.begin, line.tokens.back().span.end},
        message("language.row_width", cells.size(), width) +
            (cells.size() > width
                 ? hint_for_spaced_name(text, std::span(line.tokens).first(cells.size() - width + 1), 0)
                 : Text()));
  }
  syntax::Table::Row row;
  Cursor key(text, cells.front());
  if (!take_range(key, row.least, row.most)) row.word = key.name();
  // Forum tables write "10-14".
  if (row.least && key.sees("-")) {
    key.next();
    row.most = take_number(key);
    if (!row.most || *row.most < *row.least)
      throw CompileError(key.since(first), message("language.backward_range"));
  }
  if (row.least && key.take("+")) row.most.reset();
  if (key.sees(",")) throw CompileError(key.peek().span, message("language.keys_with_commas"));
  key.expect_end();
  row.word.span = key.since(first);
  for (const auto cell : std::span(cells).subspan(1)) {
    if (cell.size() == 3 && cell[0].kind == Token::Kind::number && cell[2].kind == Token::Kind::number &&
        (cell[1].text == "-" || cell[1].text == "..")) {
      throw CompileError(cell[1].span, message("language.range_in_cell"));
    }
    Cursor cursor(text, cell);
    row.cells.push_back(parse_expression(cursor));
    cursor.expect_end();
  }
  return row;
}

}  // namespace

syntax::Domain LineReader::domain(Cursor& cursor) {
  syntax::Domain domain;
  const Span start = cursor.peek().span;
  if (cursor.take(Keyword::yes_or_no)) {
    domain.names.push_back({spelling_of(Keyword::yes_or_no), cursor.since(start), true});
  } else if (take_range(cursor, domain.least, domain.most)) {
    const bool whole = domain.least.value_or(0).is_whole() && domain.most.value_or(0).is_whole();
    domain.names.push_back(
        {spelling_of(whole ? Keyword::whole : Keyword::number), cursor.since(start), true});
  } else {
    do {
      domain.names.push_back(cursor.name());
    } while (!cursor.sees(Keyword::or_auto) && cursor.take(Keyword::or_word));
    if (domain.names.size() == 1) take_range(cursor, domain.least, domain.most);
  }
  if (cursor.take(Keyword::step)) {
    domain.step = take_number(cursor);
    if (!domain.step || *domain.step <= 0)
      throw CompileError(cursor.since(start), message("language.bad_step"));
  }
  return domain;
}

syntax::Field LineReader::field(Cursor& cursor, const Line& line) const {
  syntax::Field made;
  made.name = cursor.name();
  made.inner_name = cursor.take(Keyword::as) ? cursor.name() : made.name;
  cursor.expect(":");
  made.domain = domain(cursor);
  const auto is_kind = [&](Keyword kind) {
    return made.domain.names.size() == 1 &&
           builtin_named(made.domain.names.front().text, role::kind, text.language) == kind;
  };
  if (cursor.take("=")) made.preset = parse_expression(cursor);
  const bool is_automatic = !made.preset && cursor.take(Keyword::or_auto);
  describe(cursor, made.name);
  if (is_automatic) {
    made.automatic = body(cursor, line);
  } else if (!made.preset && (is_kind(Keyword::list) || is_kind(Keyword::optional))) {
    expect_children(cursor, line);
    each(line.children, [&](Cursor& inner, const Line& child) { made.parts.push_back(field(inner, child)); });
  }
  return made;
}

syntax::Table LineReader::table(Cursor& cursor, const Line& line) const {
  syntax::Table made;
  made.name = cursor.name();
  if (cursor.take(Keyword::by)) made.dice = parse_expression(cursor);
  describe(cursor, made.name);
  expect_children(cursor, line);
  if (line.children.size() > most_table_rows + 1) {
    throw CompileError(made.name.span, message("language.table_too_long", most_table_rows));
  }
  for (const auto cell : cells_of(line.children.front())) {
    Cursor head(text, cell);
    made.columns.push_back(head.name());
    head.expect_end();
  }
  if (made.columns.empty() || line.children.size() < 2)
    throw CompileError(made.name.span, message("language.no_rows"));
  for (const Line& row : std::span(line.children).subspan(1)) {
    if (!row.tokens.empty()) made.rows.push_back(parse_row(text, row, made.columns.size()));
  }
  if (made.rows.empty()) throw CompileError(made.name.span, message("language.no_rows"));
  made.key = made.columns.front();
  made.columns.erase(made.columns.begin());
  return made;
}

}  // namespace sekundant
