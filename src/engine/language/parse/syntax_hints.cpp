#include "engine/language/parse/syntax_hints.h"

#include <algorithm>
#include <initializer_list>

#include "base/text/message.h"
#include "engine/language/keyword_hints.h"
#include "engine/language/parse/cursor.h"

namespace sekundant {
namespace {

bool is_among(const Token& token, std::initializer_list<std::string_view> spellings) {
  return token.kind != Token::Kind::text && std::ranges::find(spellings, token.text) != spellings.end();
}

// The tokens around the one that does not fit, which is number 0.
struct ErrorSite {
  const RuleText& text;
  std::span<const Token> line;
  std::ptrdiff_t at;

  const Token& operator[](std::ptrdiff_t offset) const {
    static const Token nothing;
    return at + offset >= 0 && at + offset < std::ssize(line) ? line[at + offset] : nothing;
  }
  bool is(std::ptrdiff_t offset, Token::Kind kind) const { return (*this)[offset].kind == kind; }
  bool is(std::ptrdiff_t offset, std::initializer_list<Keyword> keywords) const {
    if (at + offset < 0) return false;
    const Cursor cursor(text, line.subspan(at + offset));
    return std::ranges::any_of(keywords, [&](Keyword keyword) { return cursor.sees(keyword); });
  }
  bool comes_after_sign(std::initializer_list<std::string_view> signs) const {
    return std::ranges::any_of(line.first(at), [&](const Token& token) { return is_among(token, signs); });
  }
  bool comes_after(std::initializer_list<Keyword> keywords) const {
    for (std::ptrdiff_t back = -1; back >= -at; --back) {
      if (is(back, keywords)) return true;
    }
    return false;
  }
};

// "1-10" and "от 1 до 10".
Text range_hint(const ErrorSite& near) {
  const bool is_in_condition =
      near.comes_after({Keyword::if_word, Keyword::where, Keyword::needs, Keyword::until});
  if (is_in_condition && near.is(0, Token::Kind::number) && is_among(near[1], {".."}))
    return " " + message("language.range_test");
  const std::ptrdiff_t dash =
      is_among(near[0], {"от", "від", "from"}) ? (is_among(near[1], {"-"}) ? 3 : 2) : 0;
  if (!is_among(near[dash], {"-", "до", "to"}) || !near.is(dash - 1, Token::Kind::number) ||
      !near.is(dash + 1, Token::Kind::number)) {
    return {};
  }
  if (is_in_condition) return " " + message("language.range_test");
  const Token& least = near[dash - 1];
  const Token& most = near[dash + 1];
  const bool is_field =
      near.comes_after_sign({":"}) && !near.comes_after({Keyword::fighters, Keyword::list, Keyword::number});
  const bool whole = least.number.is_whole() && most.number.is_whole();
  const std::string kind = is_field && whole ? spelling_of(Keyword::whole) + " " : "";
  const std::string sign = is_among(near[dash - 2], {"-"}) ? "-" : "";
  return " " + message("language.range_with_points", kind + sign + least.text + ".." + most.text);
}

Text sign_hint(const ErrorSite& near) {
  const Token& token = near[0];
  const bool before_value = near.is(1, Token::Kind::number) || near.is(1, Token::Kind::name);
  if (is_among(token, {"="}) && near.comes_after({Keyword::out_when, Keyword::dead_when, Keyword::fled_when}))
    return message("language.equals_in_when");
  if (is_among(token, {"="}) &&
      (near.comes_after({Keyword::if_word, Keyword::where, Keyword::needs, Keyword::until}) ||
       near.comes_after_sign({"="})))
    return message("language.single_equals");
  if (is_among(token, {"<", "<=", ">", ">="}) && !near.is(-1, Token::Kind::sign) &&
      near.comes_after_sign({"<", "<=", ">", ">="})) {
    return message("language.chained_comparison");
  }
  if (is_among(token, {"/"}) && is_among(near[-1], {"/"})) return message("language.comment_sign");
  if (is_among(token, {"*"}) && is_among(near[-1], {"*"})) return message("language.written_as", "^");
  if (!near.comes_after_sign({"=", "+=", "-=", "*=", "/=", "("}) && !near.comes_after({Keyword::if_word}))
    return {};
  if (is_among(token, {"x", "X", "х", "Х"}) && before_value) return message("language.times_and_divide");
  if (is_among(token, {":"}) && before_value) return message("language.times_and_divide");
  return {};
}

Text comma_hint(const ErrorSite& near) {
  if (!is_among(near[0], {","})) return {};
  int depth = 0;
  for (std::ptrdiff_t back = -1; back >= -near.at && depth >= 0; --back) {
    depth += is_among(near[back], {")"}) ? 1 : is_among(near[back], {"("}) ? -1 : 0;
    if (depth < 0 && near.is(back - 1, {Keyword::if_word}) && !near[back].spaced)
      return keyword_hint(phrase_of(Keyword::if_word), WordPlace::function);
  }
  const bool in_number =
      near.is(-1, Token::Kind::number) && near.is(1, Token::Kind::number) && !near[1].spaced;
  return in_number ? " " + message("language.decimal_point") : Text();
}

// "target dead" and "target not dead".
Text status_hint(const ErrorSite& near) {
  for (const std::ptrdiff_t offset : {0, 1}) {
    if (near.is(offset, {Keyword::standing, Keyword::out, Keyword::dead, Keyword::fled}))
      return " " + message("language.status_test");
  }
  return {};
}

}  // namespace

Text hint_for_spaced_name(const RuleText& text, std::span<const Token> line, std::size_t at) {
  Cursor words(text, line.subspan(at));
  if (!words.sees_name() || !words.sees_name(1)) return {};
  if (text.language != Language::en && is_word_of(text.language, words.peek().text)) return {};
  std::string joined = words.next().text;
  while (words.sees_name()) joined += "_" + words.next().text;
  return " " + message("language.name_with_spaces", joined);
}

Text hint_for_token(const RuleText& text, std::span<const Token> line, std::size_t at) {
  if (at == 0) return {};
  const ErrorSite near{text, line, static_cast<std::ptrdiff_t>(at)};
  const Span before = near[-1].span;
  if (text.source.substr(before.end, near[0].span.begin - before.end).find('\n') != std::string_view::npos) {
    return " " + message("language.line_continues");
  }
  if (Text range = range_hint(near); !range.empty()) return range;
  if (near.comes_after({Keyword::gains})) return " " + message("language.how_to_gain");
  if (near.is(-1, {Keyword::draw_card, Keyword::shuffle}) && near.is(0, Token::Kind::name))
    return " " + message("language.written_as", near[-1].text + "(" + near[0].text + ")");
  for (std::ptrdiff_t back = -1; back > -near.at; --back) {
    if (near.is(back, {Keyword::in, Keyword::in_group}) && near.is(back - 1, Token::Kind::text))
      return " " + message("language.item_in_list");
  }
  if (Text status = status_hint(near); !status.empty()) return status;
  if (Text comma = comma_hint(near); !comma.empty()) return comma;
  if (const Text sign = sign_hint(near); !sign.empty()) return " " + sign;
  for (const auto& [offset, place] : {std::pair{0, WordPlace::after_value}, {-1, WordPlace::before_value}}) {
    if (!near.is(offset, Token::Kind::name) ||
        (text.language != Language::en && is_reserved_word(near[offset].text, text.language)))
      continue;
    if (Text hint = keyword_hint(near[offset].text, place); !hint.empty()) return hint;
  }
  // A keyword or a second formula would be no part of the name.
  if (near.is(-1, {Keyword::fighter, Keyword::fight}) || is_among(near[1], {"."})) return {};
  return hint_for_spaced_name(text, line, at - 1);
}

}  // namespace sekundant
