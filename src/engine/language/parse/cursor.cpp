#include "engine/language/parse/cursor.h"

#include <algorithm>
#include <array>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "engine/language/parse/remedies.h"

namespace sekundant {
namespace {

// Every other word of the language is special only in its own place, and is free for use as a name.
constexpr auto reserved_words = std::to_array<std::string_view>(
    {"and", "else", "if", "in", "is", "no", "none", "not", "of", "or", "then", "where", "with", "yes"});

}  // namespace

Cursor::Cursor(std::string_view source, std::span<const Token> tokens, Span whole)
    : source_(source), tokens_(tokens) {
  const Span last = tokens.empty() ? whole : tokens.back().span;
  end_.span = {last.file, last.end, last.end};
}

const Token& Cursor::peek(std::size_t ahead) const {
  return next_ + ahead < tokens_.size() ? tokens_[next_ + ahead] : end_;
}

const Token& Cursor::next() { return at_end() ? end_ : tokens_[next_++]; }

bool Cursor::sees(std::string_view phrase) const {
  for (std::size_t ahead = 0;; ++ahead) {
    const Token& token = peek(ahead);
    const std::size_t space = phrase.find(' ');
    if (token.kind != Token::Kind::name && token.kind != Token::Kind::sign) return false;
    if (token.text != phrase.substr(0, space)) return false;
    if (space == std::string_view::npos) return true;
    phrase.remove_prefix(space + 1);
  }
}

bool Cursor::take(std::string_view phrase) {
  if (!sees(phrase)) return false;
  next_ += std::ranges::count(phrase, ' ') + 1;
  return true;
}

bool Cursor::sees_name(std::size_t ahead) const {
  return peek(ahead).kind == Token::Kind::name &&
         std::ranges::find(reserved_words, peek(ahead).text) == reserved_words.end();
}

void Cursor::expect(std::string_view phrase) {
  if (!take(phrase)) fail_expecting(message("language.quoted", phrase));
}

void Cursor::expect_end() const {
  if (!at_end()) fail_expecting(message("language.the_end_of_line"));
}

syntax::Name Cursor::name() {
  if (!sees_name()) fail_expecting(message("language.a_name"));
  const Token& token = next();
  return {token.text, token.span};
}

const Token& Cursor::text() {
  if (peek().kind != Token::Kind::text) fail_expecting(message("language.a_text"));
  return next();
}

void Cursor::fail_expecting(const Text& what) const {
  const Span span = peek().span;
  if (at_end()) throw Mistake(span, message("language.line_ends_early", what));
  throw Mistake(span, message("language.expected", what, source_.substr(span.begin, span.end - span.begin)) +
                          remedy_for(source_, tokens_, next_));
}

Span Cursor::since(Span start) const {
  return {start.file, start.begin, next_ == 0 ? start.end : tokens_[next_ - 1].span.end};
}

}  // namespace sekundant
