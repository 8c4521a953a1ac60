#include "engine/language/parse/cursor.h"

#include <algorithm>
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "engine/language/dialect.h"
#include "engine/language/limits.h"
#include "engine/language/parse/syntax_hints.h"

namespace sekundant {

Cursor::Cursor(const RuleText& text, std::span<const Token> tokens, Span whole)
    : text_(text), tokens_(tokens) {
  const Span last = tokens.empty() ? whole : tokens.back().span;
  end_.span = {last.file, last.end, last.end};
}

const Token& Cursor::peek(std::size_t ahead) const {
  return next_ + ahead < tokens_.size() ? tokens_[next_ + ahead] : end_;
}

const Token& Cursor::next() { return at_end() ? end_ : tokens_[next_++]; }

std::size_t Cursor::length_of(const Phrase& phrase) const {
  std::size_t ahead = 0;
  for (const std::vector<std::string>& forms : phrase) {
    if (forms.front() == ",") {
      if (sees(",", ahead)) ++ahead;
    } else if (peek(ahead).kind == Token::Kind::name && std::ranges::count(forms, peek(ahead).text) > 0) {
      ++ahead;
    } else {
      return 0;
    }
  }
  return ahead;
}

std::size_t Cursor::length_of(Keyword keyword) const {
  for (const Phrase& phrase : phrases_in(keyword, text_.language)) {
    if (const std::size_t length = length_of(phrase)) return length;
  }
  return 0;
}

bool Cursor::take(Keyword keyword) {
  const std::size_t length = length_of(keyword);
  if (length == 0) return false;
  const Span start = peek().span;
  next_ += length;
  text_.note({Term::Kind::keyword, since(start), keyword});
  return true;
}

bool Cursor::sees(std::string_view sign, std::size_t ahead) const {
  return peek(ahead).kind == Token::Kind::sign && peek(ahead).text == sign;
}

bool Cursor::take(std::string_view sign) {
  if (!sees(sign)) return false;
  ++next_;
  return true;
}

bool Cursor::sees_name(std::size_t ahead) const {
  return peek(ahead).kind == Token::Kind::name && !is_reserved_word(peek(ahead).text, text_.language);
}

void Cursor::expect(Keyword keyword) {
  if (!take(keyword)) fail_expecting(message("language.quoted", Dialect(text_.language, {}).word(keyword)));
}

void Cursor::expect(std::string_view sign) {
  if (!take(sign)) fail_expecting(message("language.quoted", sign));
}

void Cursor::expect_end() const {
  if (!at_end()) fail_expecting(message("language.the_end_of_line"));
}

syntax::Name Cursor::name() {
  if (!sees_name() && peek().kind == Token::Kind::name && text_.language != Language::en)
    throw CompileError(peek().span, message("language.reserved_word", peek().text));
  if (!sees_name()) fail_expecting(message("language.a_name"));
  const Token& token = next();
  return {token.text, token.span};
}

const Token& Cursor::text() {
  if (sees("{")) throw CompileError(peek().span, message("language.brace_outside_text"));
  if (peek().kind != Token::Kind::text) fail_expecting(message("language.a_text"));
  return next();
}

bool Cursor::take_order(std::vector<syntax::Order>& orders) {
  const bool is_first = orders.empty();
  if (take(is_first ? Keyword::least : Keyword::then_least)) {
    orders.push_back(syntax::Order::least);
  } else if (take(is_first ? Keyword::most : Keyword::then_most)) {
    orders.push_back(syntax::Order::most);
  } else {
    if (is_first) fail_expecting_one_of({Keyword::least, Keyword::most});
    return false;
  }
  // Each key is one more level of the comparison.
  if (std::ssize(orders) > deepest_nesting)
    throw CompileError(peek().span, message("language.too_deep", deepest_nesting));
  return true;
}

void Cursor::fail_expecting_one_of(std::initializer_list<KeywordUsage> expected) const {
  const std::vector<std::string> spellings = spellings_of(expected);
  fail_expecting(one_of({spellings.begin(), spellings.end()}));
}

void Cursor::fail_expecting(const Text& what) const {
  const Span span = peek().span;
  if (at_end()) throw CompileError(span, message("language.line_ends_early", what));
  throw CompileError(
      span, message("language.expected", what, text_.at(span)) + hint_for_token(text_, tokens_, next_));
}

Span Cursor::since(Span start) const {
  return {start.file, start.begin, next_ == 0 ? start.end : tokens_[next_ - 1].span.end};
}

}  // namespace sekundant
