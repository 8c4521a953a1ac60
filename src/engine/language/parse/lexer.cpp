#include "engine/language/parse/lexer.h"

#include <algorithm>
#include <array>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "engine/dice/lookalikes.h"
#include "engine/language/compile_error.h"
#include "engine/language/keywords.h"
#include "engine/language/limits.h"

namespace sekundant {
namespace {

struct Spelling {
  std::string_view typed;
  std::string_view plain;
};

// Word processors and forums turn signs and quotes into these.
constexpr auto typographic_signs = std::to_array<Spelling>({{"−=", "-="},
                                                            {"–=", "-="},
                                                            {"×=", "*="},
                                                            {"−", "-"},
                                                            {"–", "-"},
                                                            {"—", "-"},
                                                            {"×", "*"},
                                                            {"·", "*"},
                                                            {"÷", "/"},
                                                            {"≤", "<="},
                                                            {"≥", ">="},
                                                            {"≠", "!="},
                                                            {"…", ".."},
                                                            {"<>", "!="},
                                                            {"=>", ">="},
                                                            {"=<", "<="}});
constexpr auto plain_signs = std::to_array<std::string_view>(
    {"..", "<=", ">=", "==", "!=", "+=", "-=", "*=", "/=", "+", "-", "*", "/", "^",
     "%",  "<",  ">",  "=",  "(",  ")",  "[",  "]",  ",",  ":", ".", "|", "{", "}"});
constexpr auto quote_pairs =
    std::to_array<Spelling>({{"\"", "\""}, {"“", "”"}, {"«", "»"}, {"„", "“"}, {"”", "”"}});

bool begins_name(char32_t c) { return is_letter(c) || c == '_'; }
bool continues_name(char32_t c) { return begins_name(c) || is_digit(c) || c == '\'' || c == U'’'; }

class Lexer {
 public:
  Lexer(const RuleText& text, Span span)
      : text_(text), source_(text.source.substr(0, span.end)), at_(span.begin) {}

  std::vector<Token> read_all() {
    for (bool spaced = true; at_ < source_.size() && peek() != '#';) {
      if (is_space(peek()) || peek() == 0x200B || peek() == 0xFEFF) {
        next_character(source_, at_);
        spaced = true;
        continue;
      }
      start_ = at_;
      Token token = read_token(spaced);
      token.span = here();
      if (token.kind == Token::Kind::dice) text_.note({Term::Kind::dice, token.span});
      const std::size_t longest = token.kind == Token::Kind::text ? longest_sentence : longest_rule_name;
      if (token.text.size() > longest && count_characters(token.text) > longest) {
        throw CompileError(token.span, message("language.token_too_long", longest));
      }
      token.spaced = std::exchange(spaced, false);
      tokens_.push_back(std::move(token));
    }
    // The next line knows nothing of these modifiers, and they would be lost.
    if (std::ranges::any_of(open_brackets_,
                            [](const auto& style) { return style && !style->modifiers.empty(); }))
      throw CompileError(here(), message("language.line_ends_early", message("language.quoted", ")")));
    return std::move(tokens_);
  }

 private:
  char32_t peek() const {
    std::size_t at = at_;
    return at < source_.size() ? next_character(source_, at) : 0;
  }
  bool skip(std::string_view text) {
    if (!source_.substr(at_).starts_with(text)) return false;
    at_ += text.size();
    return true;
  }
  void skip_digits() {
    while (is_digit(peek())) ++at_;
  }
  Span here() const {
    return {text_.file, static_cast<std::int32_t>(start_), static_cast<std::int32_t>(at_)};
  }
  std::string_view since(std::size_t start) const { return source_.substr(start, at_ - start); }

  Number number_since(std::size_t start) const try {
    return *Number::parse(since(start));
  } catch (const ArithmeticError&) {
    throw CompileError(here(), message("language.number_too_long"));
  }

  Token read_token(bool spaced) {
    if (is_digit(peek())) return read_number();
    const bool counted =
        !spaced && (tokens_.back().kind == Token::Kind::number || tokens_.back().text == ")");
    if (auto dice = read_dice(counted)) return *dice;
    if (begins_name(peek())) {
      while (continues_name(peek())) next_character(source_, at_);
      return {.kind = Token::Kind::name, .text = replace_all(replace_all(since(start_), "’", "'"), "ʼ", "'")};
    }
    for (const Spelling& quotes : quote_pairs) {
      if (skip(quotes.typed)) return read_text(quotes);
    }
    return read_sign();
  }

  Token read_number() {
    skip_digits();
    if (peek() == '.' && at_ + 1 < source_.size() && is_digit(source_[at_ + 1])) {
      ++at_;
      skip_digits();
    }
    return {.kind = Token::Kind::number, .text = std::string(since(start_)), .number = number_since(start_)};
  }

  void read_style(Token& token) try {
    std::string_view rest = source_.substr(at_);
    ModifierRead read = ModifierRead::whole;
    while (read == ModifierRead::whole) read = read_modifier(rest, token.style.modifiers, text_.edition);
    token.awaits_bracket = read == ModifierRead::blank;
    at_ = source_.size() - rest.size();
  } catch (const Problem& problem) {
    throw CompileError(here(), problem.text);
  }

  void read_style_after_bracket(Token& token) {
    const auto begin = static_cast<std::int32_t>(at_);
    read_style(token);
    if (begin < here().end) text_.note({Term::Kind::modifiers, {text_.file, begin, here().end}});
  }

  // In an English file "k1" with no count before it is a name: it is a usual one for a coefficient.
  std::optional<Token> read_dice(bool counted) {
    const std::u32string_view letters = counted                          ? U"dDдДкКkK"
                                        : text_.language == Language::en ? U"dDдД"
                                                                         : U"dDдДкК";
    if (letters.find(peek()) == std::u32string_view::npos) return std::nullopt;
    next_character(source_, at_);
    Token token{.kind = Token::Kind::dice};
    const std::size_t sides = at_;
    token.awaits_bracket = peek() == '(';
    if (token.awaits_bracket) return token;
    if (is_digit(peek())) {
      skip_digits();
      token.number = number_since(sides);
    } else if (skip("%")) {
      token.number = 100;
    } else if (skip("F") || (text_.language != Language::en && skip("Ф"))) {
      token.number = 3;
      token.style.fudge = true;
    }
    if (at_ != sides) read_style(token);
    if (counted && at_ != sides && is_letter(peek()) && text_.edition != DiceEdition::first) {
      if (const auto advice = foreign_spelling(source_.substr(at_))) throw CompileError(here(), *advice);
    }
    if (at_ == sides || continues_name(peek())) {
      at_ = start_;
      return std::nullopt;
    }
    token.text = since(start_);
    return token;
  }

  Token read_text(const Spelling& quotes) {
    const std::size_t content = at_;
    for (int depth = 1; at_ < source_.size();) {
      const std::size_t end = at_;
      if (skip(quotes.plain)) {
        if (--depth > 0) continue;
        return {.kind = Token::Kind::text,
                .text = std::string(source_.substr(content, end - content)),
                .content = static_cast<std::int32_t>(content)};
      }
      if (skip(quotes.typed)) {
        ++depth;
      } else {
        ++at_;
      }
    }
    throw CompileError(here(), message("language.open_quote"));
  }

  Token read_sign() {
    if (skip("=- ") || skip("=+ ")) throw CompileError(here(), message("language.reversed_sign"));
    if (skip(";")) {
      throw CompileError(
          here(), message(open_brackets_.empty() ? "language.semicolon" : "language.semicolon_in_brackets"));
    }
    if (skip("&&") || skip("&"))
      throw CompileError(here(), message("language.written_as", phrase_of(Keyword::and_word)));
    for (const Spelling& sign : typographic_signs) {
      if (skip(sign.typed)) return {.kind = Token::Kind::sign, .text = std::string(sign.plain)};
    }
    const auto sign = std::ranges::find_if(plain_signs, [&](std::string_view known) { return skip(known); });
    if (sign == plain_signs.end()) {
      const char32_t character = next_character(source_, at_);
      throw CompileError(here(), message("language.strange_character", describe_character(character)));
    }
    Token token{.kind = Token::Kind::sign, .text = std::string(*sign)};
    if (*sign == "(") {
      open_brackets_.emplace_back();
      if (!tokens_.empty() && tokens_.back().awaits_bracket) open_brackets_.back() = tokens_.back().style;
    } else if (*sign == ")" && !open_brackets_.empty()) {
      if (open_brackets_.back()) {
        token.style = *open_brackets_.back();
        read_style_after_bracket(token);
      }
      open_brackets_.pop_back();
    } else if (*sign == "}") {
      read_style_after_bracket(token);
    }
    return token;
  }

  const RuleText& text_;
  std::string_view source_;
  std::size_t at_;
  std::size_t start_ = 0;
  std::vector<Token> tokens_;
  std::vector<std::optional<DiceStyle>> open_brackets_;  // One that is a part of dice has their style so far.
};

}  // namespace

std::vector<Token> tokenize(const RuleText& text, Span span) { return Lexer(text, span).read_all(); }

}  // namespace sekundant
