// Cuts one line of a rule file into tokens.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/dice/handful.h"
#include "engine/language/terms.h"
#include "engine/program/source.h"

namespace sekundant {

struct Token {
  enum class Kind : std::uint8_t {
    name,
    number,
    text,
    sign,
    dice,  // "d6kh3", with the sides in `number`; or a bare "d" whose sides follow in brackets.
    end,
  };
  Kind kind = Kind::end;
  std::string text;  // A sign is in its plain spelling; a text is without its quotes.
  Span span;
  bool spaced = true;  // Whether space comes before it.
  Number number;
  // Dice may be broken by formulas in brackets, as in d(n)kh(m)!. Each piece has the style as far as it goes,
  // and a piece is the dice token, a closing bracket, or the brace that closes a group.
  DiceStyle style;
  bool awaits_bracket = false;  // The sides, or the number for the style's last blank, come next.
  std::int32_t content = 0;     // Where a text's first character is in the file.

  Span inside_quotes() const {
    return {span.file, content, content + static_cast<std::int32_t>(text.size())};
  }
};

// A file that is being read.
struct RuleText {
  std::string_view source;
  std::int32_t file = 0;
  DiceEdition edition = DiceEdition::second;
  Language language = Language::en;
  std::vector<Term>* terms = nullptr;  // Where its keywords and dice are noted, if anywhere.

  std::string_view at(Span span) const { return span_text(source, span); }
  void note(const Term& term) const {
    if (terms != nullptr) terms->push_back(term);
  }
};

// `span` is the part to read. Throws a CompileError.
std::vector<Token> tokenize(const RuleText& text, Span span);

}  // namespace sekundant
