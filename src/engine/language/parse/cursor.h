// Steps through the tokens of one line. Only here is a keyword matched against what was written.
#pragma once

#include <span>
#include <string_view>

#include "engine/language/compile_error.h"
#include "engine/language/parse/lexer.h"
#include "engine/language/syntax.h"

namespace sekundant {

class Cursor {
 public:
  // `text` and `tokens` must outlive the cursor. `whole` is where to point if there are none.
  Cursor(const RuleText& text, std::span<const Token> tokens, Span whole = {});

  const Token& peek(std::size_t ahead = 0) const;
  const Token& next();
  bool at_end() const { return next_ >= tokens_.size(); }
  // How many tokens the keyword takes up at the cursor: 0 if it is not there.
  std::size_t length_of(Keyword keyword) const;
  bool sees(Keyword keyword) const { return length_of(keyword) > 0; }
  bool take(Keyword keyword);
  // Signs, such as ":" or "..", are the same in every language.
  bool sees(std::string_view sign, std::size_t ahead = 0) const;
  bool take(std::string_view sign);
  // Whether the token that far ahead is a name, and not one of the language's own few words.
  bool sees_name(std::size_t ahead = 0) const;

  // Each of these throws a CompileError that says what was expected.
  void expect(Keyword keyword);
  void expect(std::string_view sign);
  void expect_end() const;
  syntax::Name name();
  const Token& text();
  // Adds the order of the next key to sort by: `least` or `most`, and after the first key `then least` or
  // `then most`. False if no further key follows.
  bool take_order(std::vector<syntax::Order>& orders);
  [[noreturn]] void fail_expecting(const Text& what) const;
  [[noreturn]] void fail_expecting_one_of(std::initializer_list<KeywordUsage> expected) const;

  // From `start` to the last token taken.
  Span since(Span start) const;
  const RuleText& rule_text() const { return text_; }

 private:
  std::size_t length_of(const Phrase& phrase) const;

  const RuleText& text_;
  std::span<const Token> tokens_;
  Token end_;
  std::size_t next_ = 0;
};

}  // namespace sekundant
