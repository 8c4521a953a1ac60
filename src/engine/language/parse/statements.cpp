// The lines inside a fight, a move, a procedure or a tactic.
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "engine/language/keyword_hints.h"
#include "engine/language/limits.h"
#include "engine/language/parse/parser.h"

namespace sekundant {
namespace {

using syntax::Statement;
using StatementKind = Statement::Kind;

// What "+=" and its like do before they assign. For a plain "=" that is Operator::absent.
std::optional<Operator> assignment_operator(const Token& token) {
  if (token.kind != Token::Kind::sign || !token.text.ends_with('=')) return std::nullopt;
  const std::string_view sign = std::string_view(token.text).substr(0, token.text.size() - 1);
  for (const Operator op :
       {Operator::absent, Operator::plus, Operator::minus, Operator::times, Operator::divided_by}) {
    if (sign == info_of(op).sign) return op;
  }
  return std::nullopt;
}

bool is_assignment_sign(const Token& token) { return assignment_operator(token).has_value(); }

// People write "if a = b", and the bare complaint about a missing colon would not help them.
syntax::Expression parse_condition(Cursor& cursor) {
  syntax::Expression condition = parse_expression(cursor);
  if (cursor.sees("=")) throw CompileError(cursor.peek().span, message("language.single_equals"));
  return condition;
}

void parse_assignment(Cursor& cursor, Statement& statement) {
  if (!is_assignment_sign(cursor.peek())) cursor.expect("=");
  statement.op = *assignment_operator(cursor.next());
  statement.parts.push_back(parse_expression(cursor));
}

void parse_offered(Cursor& cursor, Statement& statement) {
  for (bool more = cursor.sees_name() && !cursor.sees(Keyword::in_secret); more;
       more = cursor.take(Keyword::or_word))
    statement.offered.push_back(cursor.name());
}

void parse_each_head(Cursor& cursor, Statement& statement) {
  statement.name = cursor.name();
  cursor.expect(Keyword::in_group);
  statement.parts.push_back(parse_expression(cursor));
  if (!cursor.take(Keyword::in_order)) return;
  while (cursor.take_order(statement.orders)) statement.parts.push_back(parse_expression(cursor));
  if (cursor.take(Keyword::then)) cursor.fail_expecting_one_of({Keyword::least, Keyword::most});
}

// The head of a statement that has a body, up to its colon.
std::optional<StatementKind> parse_block_head(Cursor& cursor, Statement& statement) {
  if (cursor.take(Keyword::if_word)) {
    statement.parts.push_back(parse_condition(cursor));
    // People say "if … then", and the colon is what they forget.
    if (const Span then = cursor.peek().span; cursor.take(Keyword::then) && !cursor.sees(":"))
      throw CompileError(cursor.since(then), message("language.colon_after_condition"));
    return StatementKind::branch;
  }
  if (cursor.take(Keyword::for_each)) {
    parse_each_head(cursor, statement);
    return StatementKind::each;
  }
  if (cursor.take(Keyword::each_round)) return StatementKind::rounds;
  if (cursor.take(Keyword::quietly)) return StatementKind::quietly;
  if (!cursor.take(Keyword::repeat)) return std::nullopt;
  if (cursor.sees(":") || cursor.at_end()) return StatementKind::repeat;
  statement.parts.push_back(parse_expression(cursor));
  if (cursor.take(Keyword::rounds)) return StatementKind::rounds;
  if (!cursor.take(Keyword::times)) cursor.fail_expecting_one_of({Keyword::times, Keyword::rounds});
  return StatementKind::repeat;
}

std::optional<StatementKind> parse_command(Cursor& cursor, Statement& statement) {
  if (cursor.take(Keyword::stop)) return StatementKind::stop;
  if (cursor.take(Keyword::draw)) return StatementKind::draw;
  if (cursor.take(Keyword::say)) {
    statement.parts.push_back(parse_sentence(cursor));
    return StatementKind::say;
  }
  if (cursor.take(Keyword::needs)) {
    statement.parts.push_back(parse_condition(cursor));
    cursor.expect(Keyword::else_word);
    statement.parts.push_back(parse_sentence(cursor));
    return StatementKind::needs;
  }
  if (cursor.take(Keyword::give)) {
    if (!cursor.at_end()) statement.parts.push_back(parse_expression(cursor));
    return StatementKind::give;
  }
  if (cursor.take(Keyword::choose)) {
    if (!cursor.take(Keyword::at_random)) statement.parts.push_back(parse_expression(cursor));
    return StatementKind::choose;
  }
  if (cursor.take(Keyword::keep)) {
    statement.parts.push_back(parse_expression(cursor));
    if (cursor.at_end()) {
      statement.parts.push_back(statement.parts.front());
    } else {
      parse_assignment(cursor, statement);
    }
    return StatementKind::keep;
  }
  if (cursor.take(Keyword::everyone_in)) {
    statement.parts.push_back(parse_expression(cursor));
    cursor.expect(Keyword::moves);
    parse_offered(cursor, statement);
    return StatementKind::team;
  }
  if (cursor.take(Keyword::anyone_moves)) {
    parse_offered(cursor, statement);
    return StatementKind::anyone;
  }
  if (!cursor.take(Keyword::everyone_moves)) return std::nullopt;
  parse_offered(cursor, statement);
  cursor.expect(Keyword::in_secret);
  return StatementKind::secretly;
}

// "potion, count = 2", "name = \"Wolf\", strength = 3" or "burning(3) for 2 turns".
void parse_newcomer(Cursor& cursor, Statement& statement) {
  bool has_values = cursor.sees("=", 1);
  if (!has_values) {
    syntax::Expression first = parse_expression(cursor);
    if (first.kind == syntax::Expression::Kind::text) {
      statement.values.push_back({{spelling_of(Keyword::name), first.span, true}, std::move(first)});
    } else {
      statement.parts.push_back(std::move(first));
    }
    has_values = cursor.take(",");
  }
  for (; has_values; has_values = cursor.take(",")) {
    syntax::Name name = cursor.name();
    cursor.expect("=");
    statement.values.push_back({std::move(name), parse_expression(cursor)});
  }
  if (!cursor.take(Keyword::for_word)) return;
  statement.turns = parse_expression(cursor);
  cursor.expect(Keyword::turns_long);
}

// A statement that begins with whom or what it is about.
StatementKind parse_subject_first(Cursor& cursor, Statement& statement) {
  statement.parts.push_back(parse_expression(cursor));
  if (cursor.take(Keyword::wins)) return StatementKind::wins;
  if (cursor.take(Keyword::passes)) return StatementKind::passes;
  if (cursor.take(Keyword::moves)) {
    parse_offered(cursor, statement);
    return StatementKind::moves;
  }
  for (const auto& [verb, kind] :
       {std::pair{Keyword::becomes, StatementKind::becomes}, std::pair{Keyword::loses, StatementKind::loses},
        std::pair{Keyword::takes, StatementKind::takes}}) {
    if (!cursor.take(verb)) continue;
    statement.parts.push_back(parse_expression(cursor));
    return kind;
  }
  if (const bool gains = cursor.take(Keyword::gains); gains || cursor.take(Keyword::summons)) {
    parse_newcomer(cursor, statement);
    return gains ? StatementKind::gains : StatementKind::summons;
  }
  if (is_assignment_sign(cursor.peek())) {
    parse_assignment(cursor, statement);
    return StatementKind::assign;
  }
  const syntax::Expression& subject = statement.parts.front();
  if (!cursor.at_end() && subject.kind == syntax::Expression::Kind::name) {
    const Text hint = keyword_hint(
        subject.text, WordPlace::step,
        spellings_of({Keyword::say, Keyword::if_word, Keyword::else_word, Keyword::needs, Keyword::give,
                      Keyword::choose, Keyword::keep, Keyword::repeat, Keyword::until, Keyword::for_each}));
    if (!hint.empty())
      throw CompileError(subject.span, message("language.unknown_statement", subject.text) + hint);
  }
  if (!cursor.at_end())
    cursor.fail_expecting_one_of({{"="}, {"+="}, {"-="}, Keyword::wins, Keyword::moves, Keyword::becomes});
  return StatementKind::perform;
}

// The `if` that a following `else` belongs to: the last of a chain of `else if`.
Statement& open_branch(syntax::Block& block, Span span) {
  if (block.empty() || block.back().kind != StatementKind::branch) {
    throw CompileError(span, message("language.else_alone"));
  }
  Statement* branch = &block.back();
  for (int depth = 1; !branch->otherwise.empty(); ++depth) {
    if (!branch->has_else_if) throw CompileError(span, message("language.else_alone"));
    if (depth >= deepest_nesting) throw CompileError(span, message("language.too_deep", deepest_nesting));
    branch = &branch->otherwise.back();
  }
  return *branch;
}

void add_line(const LineReader& reader, syntax::Block& block, Cursor& cursor, const Line& line) {
  const Span start = cursor.peek().span;
  if (cursor.take(Keyword::else_word)) {
    Statement& branch = open_branch(block, start);
    branch.has_else_if = cursor.sees(Keyword::if_word);
    branch.otherwise =
        branch.has_else_if ? syntax::Block{reader.statement(cursor, line)} : reader.body(cursor, line);
  } else if (cursor.take(Keyword::until)) {
    const bool after_loop =
        !block.empty() && !block.back().until &&
        (block.back().kind == StatementKind::repeat || block.back().kind == StatementKind::rounds);
    if (!after_loop) throw CompileError(start, message("language.until_alone"));
    block.back().until = parse_condition(cursor);
  } else {
    // If this line is wrong, a placeholder keeps the `else` or `until` after it from being blamed too.
    block.push_back({.kind = cursor.sees(Keyword::if_word) ? StatementKind::branch : StatementKind::repeat});
    block.back() = reader.statement(cursor, line);
  }
}

}  // namespace

void LineReader::each(const std::vector<Line>& lines,
                      const std::function<void(Cursor&, const Line&)>& read) const {
  for (const Line& line : lines) {
    attempt(diagnostics, [&] {
      Cursor cursor(text, line.tokens);
      read(cursor, line);
      cursor.expect_end();
    });
  }
}

void LineReader::expect_children(Cursor& cursor, const Line& line) {
  const Span colon = cursor.peek().span;
  cursor.expect(":");
  cursor.expect_end();
  if (!line.has_deeper_lines) throw CompileError(colon, message("language.empty_block"));
}

void LineReader::describe(Cursor& cursor, const syntax::Name& subject) const {
  while (cursor.peek().kind == Token::Kind::text) descriptions.push_back({subject.span, parse_prose(cursor)});
}

syntax::Block LineReader::body(Cursor& cursor, const Line& line) const {
  if (cursor.sees(":") && cursor.peek(1).kind != Token::Kind::end) {
    cursor.next();
    if (cursor.sees(Keyword::if_word) || cursor.sees(Keyword::for_each) || cursor.sees(Keyword::repeat) ||
        cursor.sees(Keyword::each_round) || cursor.sees(Keyword::quietly)) {
      cursor.expect_end();
    }
    return {statement(cursor, line)};
  }
  expect_children(cursor, line);
  syntax::Block block;
  each(line.children, [&](Cursor& inner, const Line& child) { add_line(*this, block, inner, child); });
  return block;
}

Statement LineReader::statement(Cursor& cursor, const Line& line) const {
  Statement made;
  const Span start = cursor.peek().span;
  const bool sets_a_name = is_assignment_sign(cursor.peek(1));
  if (const auto kind = sets_a_name ? std::nullopt : parse_block_head(cursor, made)) {
    made.kind = *kind;
    made.span = cursor.since(start);
    made.body = body(cursor, line);
    return made;
  }
  const auto command = sets_a_name ? std::nullopt : parse_command(cursor, made);
  made.kind = command ? *command : parse_subject_first(cursor, made);
  made.span = cursor.since(start);
  return made;
}

}  // namespace sekundant
