// Steps through the tokens of one line.
#pragma once

#include <span>
#include <string_view>

#include "engine/language/mistake.h"
#include "engine/language/parse/lexer.h"
#include "engine/language/syntax.h"

namespace sekundant {

class Cursor {
 public:
  // `tokens` must outlive the cursor. `whole` is where to point if there are none.
  Cursor(std::string_view source, std::span<const Token> tokens, Span whole = {});

  const Token& peek(std::size_t ahead = 0) const;
  const Token& next();
  bool at_end() const { return next_ >= tokens_.size(); }
  // Whether the next tokens are these names or signs, such as "each fighter".
  bool sees(std::string_view phrase) const;
  bool take(std::string_view phrase);
  // Whether the token that far ahead is a name, and not one of the language's own few words.
  bool sees_name(std::size_t ahead = 0) const;

  // Each of these throws a Mistake that says what was expected.
  void expect(std::string_view phrase);
  void expect_end() const;
  syntax::Name name();
  const Token& text();
  [[noreturn]] void fail_expecting(const Text& what) const;

  // From `start` to the last token taken.
  Span since(Span start) const;
  std::string_view source() const { return source_; }

 private:
  std::string_view source_;
  std::span<const Token> tokens_;
  Token end_;
  std::size_t next_ = 0;
};

}  // namespace sekundant
