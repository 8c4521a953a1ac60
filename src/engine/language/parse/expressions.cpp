// Formulas, from the loosest binding to the tightest.
#include <algorithm>
#include <initializer_list>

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
    const Temporarily deeper(depth_, deepened());
    const Span start = cursor_.peek().span;
    if (cursor_.take("if")) {
      Expression condition = expression();
      cursor_.expect("then");
      Expression then = expression();
      cursor_.expect("else");
      return make(Kind::branch, start, "", std::move(condition), std::move(then), expression());
    }
    Expression result = either();
    if (cursor_.take("of")) return make(Kind::of, start, "", std::move(result), expression());
    if (cursor_.take("..")) result = make(Kind::range, start, "", std::move(result), sum());
    if (cursor_.take("where")) result = make(Kind::where, start, "", std::move(result), either());
    if (cursor_.take("with")) {
      if (!cursor_.sees("least") && !cursor_.sees("most")) cursor_.fail_expecting(one_of({"least", "most"}));
      const std::string which = cursor_.next().text;
      result = make(Kind::extreme, start, which, std::move(result), sum());
    }
    return result;
  }

 private:
  using Kind = Expression::Kind;

  int deepened() const {
    if (depth_ >= deepest_nesting) {
      throw Mistake(cursor_.peek().span, message("language.too_deep", deepest_nesting));
    }
    return depth_ + 1;
  }

  template <typename... Parts>
  Expression make(Kind kind, Span start, std::string text, Parts... parts) {
    Expression made{.kind = kind, .span = cursor_.since(start), .text = std::move(text)};
    (made.parts.push_back(std::move(parts)), ...);
    return made;
  }

  bool sees_any(std::initializer_list<std::string_view> signs) const {
    return std::ranges::any_of(signs, [&](std::string_view sign) { return cursor_.sees(sign); });
  }

  Expression chain(std::initializer_list<std::string_view> signs, Expression (ExpressionParser::*operand)()) {
    const Span start = cursor_.peek().span;
    Expression left = (this->*operand)();
    while (sees_any(signs)) {
      const std::string sign = cursor_.next().text;
      left = make(Kind::binary, start, sign, std::move(left), (this->*operand)());
    }
    return left;
  }

  Expression prefixed(Expression (ExpressionParser::*operand)()) {
    const Temporarily deeper(depth_, deepened());
    const Token& sign = cursor_.next();
    return make(Kind::unary, sign.span, sign.text, (this->*operand)());
  }

  Expression either() { return chain({"or"}, &ExpressionParser::both); }
  Expression both() { return chain({"and"}, &ExpressionParser::negation); }
  Expression negation() { return cursor_.sees("not") ? prefixed(&ExpressionParser::negation) : comparison(); }

  Expression comparison() {
    const Span start = cursor_.peek().span;
    Expression left = sum();
    if (cursor_.take("is not")) return make(Kind::binary, start, "!=", std::move(left), sum());
    if (cursor_.take("is")) return make(Kind::binary, start, "==", std::move(left), sum());
    if (sees_any({"<", "<=", ">", ">=", "==", "!="})) {
      const std::string sign = cursor_.next().text;
      return make(Kind::binary, start, sign, std::move(left), sum());
    }
    if (cursor_.sees("in") && cursor_.peek(1).text != "secret") {
      cursor_.next();
      Expression least = sum();
      cursor_.expect("..");
      return make(Kind::within, start, "", std::move(left), std::move(least), sum());
    }
    if (!cursor_.take("answers")) return left;
    Expression asked = make(Kind::answers, start, "", std::move(left));
    for (bool more = cursor_.sees_name(); more; more = cursor_.take("or"))
      asked.parts.push_back(plain_name());
    return asked;
  }

  Expression sum() { return chain({"+", "-"}, &ExpressionParser::product); }
  Expression product() { return chain({"*", "/"}, &ExpressionParser::signed_power); }

  Expression signed_power() {
    if (cursor_.sees("-") || cursor_.sees("+")) return prefixed(&ExpressionParser::signed_power);
    return chain({"^"}, &ExpressionParser::suffixed);
  }

  Expression suffixed() {
    const Span start = cursor_.peek().span;
    Expression result = primary();
    for (;;) {
      if (cursor_.peek().kind == Token::Kind::dice && !cursor_.peek().spaced) {
        result = dice(start, std::move(result));
      } else if (cursor_.take(".")) {
        const syntax::Name member = cursor_.name();
        result = make(Kind::member, start, member.text, std::move(result));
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
    Expression sides = literal(Kind::number, token.span, token.number);
    DiceStyle style = token.style;
    if (token.text.empty()) {
      cursor_.expect("(");
      sides = expression();
      style = cursor_.peek().style;
      cursor_.expect(")");
    }
    Expression made = make(Kind::dice, start, "", std::move(count), std::move(sides));
    made.style = std::move(style);
    return made;
  }

  Expression plain_name() {
    const syntax::Name name = cursor_.name();
    return make(Kind::name, name.span, name.text);
  }

  Expression name_or_call() {
    Expression result = plain_name();
    if (result.text == "roll" && cursor_.sees_name()) {
      const syntax::Name table = cursor_.name();
      return make(Kind::roll, result.span, table.text);
    }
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
    if (token.kind == Token::Kind::text)
      return make(Kind::text, token.span, std::string(cursor_.next().text));
    if (token.kind == Token::Kind::number) {
      cursor_.next();
      return literal(cursor_.take("%") ? Kind::percent : Kind::number, token.span, token.number);
    }
    if (cursor_.take("yes")) return literal(Kind::yes_no, token.span, 1);
    if (cursor_.take("no")) return literal(Kind::yes_no, token.span, 0);
    if (cursor_.take("none")) return literal(Kind::none, token.span, none);
    if (cursor_.sees_name()) return name_or_call();
    if (cursor_.sees("if")) return expression();
    if (!cursor_.take("(")) cursor_.fail_expecting(message("language.a_value"));
    Expression inside = expression();
    cursor_.expect(")");
    return inside;
  }

  Cursor& cursor_;
  int depth_ = 0;
};

}  // namespace

Expression parse_expression(Cursor& cursor) { return ExpressionParser(cursor).expression(); }

Expression parse_sentence(Cursor& cursor) {
  const Token& token = cursor.text();
  Expression sentence{.kind = Expression::Kind::sentence, .span = token.span, .text = token.text};
  for (const Blank& blank : blanks_of(token.text)) {
    const auto begin = token.content + static_cast<std::int32_t>(blank.name.data() - token.text.data());
    const Span span{token.span.file, begin, begin + static_cast<std::int32_t>(blank.name.size())};
    const std::vector<Token> tokens = tokenize(cursor.source(), span);
    if (tokens.size() > most_tokens_in_line) {
      throw Mistake(span, message("language.line_too_long", most_tokens_in_line));
    }
    Cursor inside(cursor.source(), tokens, span);
    sentence.parts.push_back(parse_expression(inside));
    inside.expect_end();
  }
  return sentence;
}

}  // namespace sekundant
