// Formulas, from the loosest binding to the tightest.
#include <initializer_list>
#include <optional>

#include "base/text/message.h"
#include "base/text/pattern.h"
#include "engine/language/limits.h"
#include "engine/language/parse/parser.h"

namespace sekundant {
namespace {

using syntax::Expression;

class ExpressionParser {
 public:
  explicit ExpressionParser(Cursor& cursor) : cursor_(cursor) {}

  Expression expression() {
    const Span start = cursor_.peek().span;
    const NestingLevel level = go_deeper(start);
    if (cursor_.take(Keyword::if_word)) {
      Expression condition = expression();
      cursor_.expect(Keyword::then);
      Expression then = expression();
      cursor_.expect(Keyword::else_word);
      return make(Kind::branch, start, "", std::move(condition), std::move(then), expression());
    }
    Expression result = either();
    if (cursor_.take(Keyword::of)) return make(Kind::of, start, "", std::move(result), expression());
    if (cursor_.sees("..") && result.op == Operator::equal)
      throw CompileError(cursor_.peek().span, message("language.range_test"));
    if (cursor_.take("..")) result = make(Kind::range, start, "", std::move(result), sum());
    if (cursor_.take(Keyword::where)) result = make(Kind::where, start, "", std::move(result), either());
    if (cursor_.take(Keyword::with)) {
      result = make(Kind::extreme, start, "", std::move(result));
      while (cursor_.take_order(result.orders)) result.parts.push_back(sum());
      result.span = cursor_.since(start);
    }
    return result;
  }

 private:
  using Kind = Expression::Kind;

  NestingLevel go_deeper(Span span) {
    if (depth_ >= deepest_nesting) throw CompileError(span, message("language.too_deep", deepest_nesting));
    return NestingLevel(depth_);
  }

  template <typename... Parts>
  Expression make(Kind kind, Span start, std::string text, Parts... parts) {
    Expression made{.kind = kind, .span = cursor_.since(start), .text = std::move(text)};
    (made.parts.push_back(std::move(parts)), ...);
    return made;
  }

  template <typename... Parts>
  Expression operation(Operator op, Span start, Parts... parts) {
    Expression made = make(sizeof...(parts) == 1 ? Kind::unary : Kind::binary, start, info_of(op).spelling(),
                           std::move(parts)...);
    made.op = op;
    return made;
  }

  std::optional<Operator> take_one_of(std::initializer_list<Operator> operators) {
    for (const Operator op : operators) {
      const OperatorInfo& info = info_of(op);
      if (info.keyword ? cursor_.take(*info.keyword) : cursor_.take(info.sign)) return op;
    }
    return std::nullopt;
  }

  using Rule = Expression (ExpressionParser::*)();

  Expression chain(std::initializer_list<Operator> operators, Rule operand) {
    const Span start = cursor_.peek().span;
    Expression left = (this->*operand)();
    while (const auto op = take_one_of(operators))
      left = operation(*op, start, std::move(left), (this->*operand)());
    return left;
  }

  // Any number of these operators, and then the operand.
  Expression prefixed(std::initializer_list<Operator> operators, Rule operand) {
    const Span start = cursor_.peek().span;
    const auto op = take_one_of(operators);
    if (!op) return (this->*operand)();
    const NestingLevel level = go_deeper(start);
    return operation(*op, start, prefixed(operators, operand));
  }

  Expression either() { return chain({Operator::logical_or}, &ExpressionParser::both); }
  Expression both() { return chain({Operator::logical_and}, &ExpressionParser::negation); }
  Expression negation() { return prefixed({Operator::logical_not}, &ExpressionParser::comparison); }

  std::optional<Operator> take_comparison() {
    using enum Operator;
    if (cursor_.take(Keyword::is_not)) return unequal;
    if (cursor_.take(Keyword::is)) return equal;
    return take_one_of({less, at_most, greater, at_least, equal, unequal});
  }

  Expression comparison() {
    const Span start = cursor_.peek().span;
    Expression left = sum();
    if (const auto op = take_comparison()) return operation(*op, start, std::move(left), sum());
    if (!cursor_.sees(Keyword::in_secret) && cursor_.take(Keyword::in)) {
      Expression least = sum();
      cursor_.expect("..");
      return make(Kind::within, start, "", std::move(left), std::move(least), sum());
    }
    if (!cursor_.take(Keyword::answers)) return left;
    Expression asked = make(Kind::answers, start, "", std::move(left));
    for (bool more = cursor_.sees_name(); more; more = cursor_.take(Keyword::or_word))
      asked.parts.push_back(plain_name());
    return asked;
  }

  Expression sum() { return chain({Operator::plus, Operator::minus}, &ExpressionParser::product); }
  Expression product() {
    return chain({Operator::times, Operator::divided_by}, &ExpressionParser::signed_power);
  }
  Expression signed_power() { return prefixed({Operator::plus, Operator::minus}, &ExpressionParser::power); }
  Expression power() { return chain({Operator::power}, &ExpressionParser::suffixed); }

  Expression suffixed() {
    const Span start = cursor_.peek().span;
    Expression result = primary();
    for (;;) {
      if (cursor_.peek().kind == Token::Kind::dice && !cursor_.peek().spaced) {
        result = dice(start, std::move(result));
      } else if (cursor_.take(".")) {
        const syntax::Name member = cursor_.name();
        result = make(Kind::member, start, member.text, std::move(result));
        result.text_span = member.span;
      } else if (cursor_.take("[")) {
        Expression key = expression();
        cursor_.expect("]");
        result = make(Kind::index, start, "", std::move(result), std::move(key));
      } else {
        return result;
      }
    }
  }

  Expression literal(Kind kind, Span start, Number value) {
    Expression made = make(kind, start, "");
    made.number = value;
    return made;
  }

  Expression dice(Span start, Expression count) {
    const Token& token = cursor_.next();
    Expression made = make(Kind::dice, start, "", std::move(count));
    if (!token.text.empty()) made.parts.push_back(literal(Kind::number, token.span, token.number));
    return with_style(std::move(made), token);
  }

  Expression group(Span start) {
    Expression made = make(Kind::group, start, "");
    for (bool more = true; more; more = cursor_.take(",")) made.parts.push_back(expression());
    const Token& closing = cursor_.peek();
    cursor_.expect("}");
    return with_style(std::move(made), closing);
  }

  // Reads the formulas in brackets that follow a piece of dice. The last piece has the whole style.
  Expression with_style(Expression made, const Token& first_piece) {
    const Token* piece = &first_piece;
    while (piece->awaits_bracket) {
      cursor_.expect("(");
      made.parts.push_back(expression());
      piece = &cursor_.peek();
      cursor_.expect(")");
    }
    made.style = piece->style;
    made.span = cursor_.since(made.span);
    return made;
  }

  Expression plain_name() {
    const syntax::Name name = cursor_.name();
    Expression made = make(Kind::name, name.span, name.text);
    made.text_span = name.span;
    return made;
  }

  Expression name_or_call() {
    const Span start = cursor_.peek().span;
    if (cursor_.sees_name(cursor_.length_of(Keyword::roll)) && cursor_.take(Keyword::roll)) {
      Expression table = plain_name();
      table.kind = Kind::roll;
      table.span = cursor_.since(start);
      return table;
    }
    Expression result = plain_name();
    if (!cursor_.take("(")) return result;
    result.kind = Kind::call;
    for (bool more = !cursor_.sees(")"); more; more = cursor_.take(",")) result.parts.push_back(expression());
    cursor_.expect(")");
    result.span = cursor_.since(result.span);
    return result;
  }

  Expression primary() {
    const Token& token = cursor_.peek();
    if (token.kind == Token::Kind::dice) return dice(token.span, literal(Kind::number, token.span, 1));
    if (token.kind == Token::Kind::text) {
      Expression text = make(Kind::text, token.span, std::string(cursor_.next().text));
      text.text_span = token.inside_quotes();
      return text;
    }
    if (token.kind == Token::Kind::number) {
      cursor_.next();
      return literal(cursor_.take("%") ? Kind::percent : Kind::number, token.span, token.number);
    }
    if (cursor_.take(Keyword::yes)) return literal(Kind::yes_no, token.span, 1);
    if (cursor_.take(Keyword::no)) return literal(Kind::yes_no, token.span, 0);
    if (cursor_.take(Keyword::none_word)) return literal(Kind::none, token.span, none);
    if (cursor_.sees_name()) return name_or_call();
    if (cursor_.sees(Keyword::if_word)) return expression();
    if (cursor_.take("{")) return group(token.span);
    if (!cursor_.take("(")) cursor_.fail_expecting(message("language.a_value"));
    Expression inside = expression();
    cursor_.expect(")");
    return inside;
  }

  Cursor& cursor_;
  int depth_ = 0;
};

Expression parse_blank(const RuleText& text, Span span) {
  const std::vector<Token> tokens = tokenize(text, span);
  if (tokens.size() > most_tokens_in_line) {
    throw CompileError(span, message("language.line_too_long", most_tokens_in_line));
  }
  Cursor inside(text, tokens, span);
  Expression blank = parse_expression(inside);
  inside.expect_end();
  return blank;
}

Expression parse_pattern(Cursor& cursor, Expression (*read_blank)(const RuleText&, Span)) {
  const Token& token = cursor.text();
  Expression sentence{.kind = Expression::Kind::sentence,
                      .span = token.span,
                      .text = token.text,
                      .text_span = token.inside_quotes()};
  for (const Blank& blank : blanks_of(token.text))
    sentence.parts.push_back(
        read_blank(cursor.rule_text(), span_within(sentence.text_span, token.text, blank.name)));
  return sentence;
}

}  // namespace

Expression parse_expression(Cursor& cursor) { return ExpressionParser(cursor).expression(); }

Expression parse_sentence(Cursor& cursor) { return parse_pattern(cursor, parse_blank); }

Expression parse_prose(Cursor& cursor) {
  return parse_pattern(cursor, [](const RuleText& text, Span span) {
    const std::size_t noted = text.terms->size();
    try {
      return parse_blank(text, span);
    } catch (const CompileError&) {
      text.terms->resize(noted);
      return Expression{.span = span};
    }
  });
}

}  // namespace sekundant
