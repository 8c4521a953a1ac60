// The lines inside a fight, a move, a procedure or a tactic.
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "engine/language/foreign.h"
#include "engine/language/limits.h"
#include "engine/language/parse/parser.h"

namespace sekundant {
namespace {

using syntax::Statement;
using StatementKind = Statement::Kind;

bool is_assignment_sign(const Token& token) {
  return token.kind == Token::Kind::sign && (token.text == "=" || token.text == "+=" || token.text == "-=" ||
                                             token.text == "*=" || token.text == "/=");
}

// People write "if a = b", and the bare complaint about a missing colon would not help them.
syntax::Expression parse_condition(Cursor& cursor) {
  syntax::Expression condition = parse_expression(cursor);
  if (cursor.sees("=")) throw Mistake(cursor.peek().span, message("language.single_equals"));
  return condition;
}

void parse_assignment(Cursor& cursor, Statement& statement) {
  if (!is_assignment_sign(cursor.peek())) cursor.expect("=");
  statement.word = cursor.next().text;
  statement.parts.push_back(parse_expression(cursor));
}

void parse_offered(Cursor& cursor, Statement& statement) {
  for (bool more = cursor.sees_name(); more; more = cursor.take("or"))
    statement.offered.push_back(cursor.name());
}

void parse_each_head(Cursor& cursor, Statement& statement) {
  cursor.expect("each");
  statement.name = cursor.name();
  cursor.expect("in");
  statement.parts.push_back(parse_expression(cursor));
  if (!cursor.take("by")) return;
  if (!cursor.sees("least") && !cursor.sees("most")) cursor.fail_expecting(one_of({"least", "most"}));
  statement.word = cursor.next().text;
  statement.parts.push_back(parse_expression(cursor));
}

// The head of a statement that has a body, up to its colon.
std::optional<StatementKind> parse_block_head(Cursor& cursor, Statement& statement) {
  if (cursor.take("if")) {
    statement.parts.push_back(parse_condition(cursor));
    return StatementKind::branch;
  }
  if (cursor.take("for")) {
    parse_each_head(cursor, statement);
    return StatementKind::each;
  }
  if (cursor.take("each round")) return StatementKind::rounds;
  if (cursor.take("quietly")) return StatementKind::quietly;
  if (!cursor.take("repeat")) return std::nullopt;
  if (cursor.sees(":") || cursor.at_end()) return StatementKind::repeat;
  statement.parts.push_back(parse_expression(cursor));
  if (cursor.take("rounds")) return StatementKind::rounds;
  if (!cursor.take("times")) cursor.fail_expecting(one_of({"times", "rounds"}));
  return StatementKind::repeat;
}

std::optional<StatementKind> parse_command(Cursor& cursor, Statement& statement) {
  if (cursor.take("stop")) return StatementKind::stop;
  if (cursor.take("draw")) return StatementKind::draw;
  if (cursor.take("say")) {
    statement.parts.push_back(parse_sentence(cursor));
    return StatementKind::say;
  }
  if (cursor.take("needs")) {
    statement.parts.push_back(parse_condition(cursor));
    cursor.expect("else");
    statement.parts.push_back(parse_sentence(cursor));
    return StatementKind::needs;
  }
  if (cursor.take("give")) {
    if (!cursor.at_end()) statement.parts.push_back(parse_expression(cursor));
    return StatementKind::give;
  }
  if (cursor.take("choose")) {
    if (!cursor.take("at random")) statement.parts.push_back(parse_expression(cursor));
    return StatementKind::choose;
  }
  if (cursor.take("keep")) {
    statement.parts.push_back(parse_expression(cursor));
    parse_assignment(cursor, statement);
    return StatementKind::keep;
  }
  if (cursor.take("anyone moves")) {
    parse_offered(cursor, statement);
    return StatementKind::anyone;
  }
  if (!cursor.take("everyone moves")) return std::nullopt;
  parse_offered(cursor, statement);
  cursor.expect("in secret");
  return StatementKind::secretly;
}

// A statement that begins with whom or what it is about.
StatementKind parse_subject_first(Cursor& cursor, Statement& statement) {
  statement.parts.push_back(parse_expression(cursor));
  if (cursor.take("wins")) return StatementKind::wins;
  if (cursor.take("passes")) return StatementKind::passes;
  if (cursor.take("moves")) {
    parse_offered(cursor, statement);
    return StatementKind::moves;
  }
  if (cursor.take("becomes")) {
    statement.parts.push_back(parse_expression(cursor));
    return StatementKind::becomes;
  }
  if (is_assignment_sign(cursor.peek())) {
    parse_assignment(cursor, statement);
    return StatementKind::assign;
  }
  const syntax::Expression& subject = statement.parts.front();
  if (!cursor.at_end() && subject.kind == syntax::Expression::Kind::name) {
    Text hint =
        word_hint(subject.text, WordPlace::step,
                  {"say", "if", "else", "needs", "give", "choose", "keep", "repeat", "until", "for", "each"});
    std::size_t words = 0;
    while (cursor.sees_name(words)) ++words;
    // The cursor has better advice for "запас сил = 4" and for "цель побеждает".
    const bool goes_on_in_words =
        words > 0 && (is_assignment_sign(cursor.peek(words)) || cursor.peek(words).kind == Token::Kind::end);
    if (hint.empty() && !goes_on_in_words && static_cast<unsigned char>(subject.text.front()) >= 0x80)
      hint = " " + message("language.keywords_are_english");
    if (!hint.empty())
      throw Mistake(subject.span, message("language.unknown_statement", subject.text) + hint);
  }
  if (!cursor.at_end()) cursor.fail_expecting(one_of({"=", "+=", "-=", "wins", "moves", "becomes"}));
  return StatementKind::perform;
}

// The `if` that a following `else` belongs to: the last of a chain of `else if`.
Statement& open_branch(syntax::Block& block, Span span) {
  if (block.empty() || block.back().kind != StatementKind::branch) {
    throw Mistake(span, message("language.else_alone"));
  }
  Statement* branch = &block.back();
  for (int depth = 1; !branch->otherwise.empty(); ++depth) {
    if (branch->word != "else if") throw Mistake(span, message("language.else_alone"));
    if (depth >= deepest_nesting) throw Mistake(span, message("language.too_deep", deepest_nesting));
    branch = &branch->otherwise.back();
  }
  return *branch;
}

void add_line(const LineReader& reader, syntax::Block& block, Cursor& cursor, const Line& line) {
  const Span start = cursor.peek().span;
  if (cursor.take("else")) {
    Statement& branch = open_branch(block, start);
    branch.word = cursor.sees("if") ? "else if" : "else";
    branch.otherwise =
        cursor.sees("if") ? syntax::Block{reader.statement(cursor, line)} : reader.body(cursor, line);
  } else if (cursor.take("until")) {
    const bool after_loop =
        !block.empty() && !block.back().until &&
        (block.back().kind == StatementKind::repeat || block.back().kind == StatementKind::rounds);
    if (!after_loop) throw Mistake(start, message("language.until_alone"));
    block.back().until = parse_condition(cursor);
  } else {
    // If this line is wrong, a placeholder keeps the `else` or `until` after it from being blamed too.
    block.push_back({.kind = cursor.sees("if") ? StatementKind::branch : StatementKind::repeat});
    block.back() = reader.statement(cursor, line);
  }
}

}  // namespace

void LineReader::each(const std::vector<Line>& lines,
                      const std::function<void(Cursor&, const Line&)>& read) const {
  for (const Line& line : lines) {
    attempt(diagnostics, [&] {
      Cursor cursor(source, line.tokens);
      read(cursor, line);
      cursor.expect_end();
    });
  }
}

void LineReader::expect_children(Cursor& cursor, const Line& line) {
  const Span colon = cursor.peek().span;
  cursor.expect(":");
  cursor.expect_end();
  if (!line.has_deeper_lines) throw Mistake(colon, message("language.empty_block"));
}

syntax::Block LineReader::body(Cursor& cursor, const Line& line) const {
  if (cursor.sees(":") && cursor.peek(1).kind != Token::Kind::end) {
    cursor.next();
    if (cursor.sees("if") || cursor.sees("for") || cursor.sees("repeat") || cursor.sees("each") ||
        cursor.sees("quietly")) {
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
