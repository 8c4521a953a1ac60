#include "base/document/repair.h"

#include <algorithm>

#include "base/document/document.h"
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "base/typed/typed.h"

namespace sekundant {
namespace {

constexpr std::u32string_view double_quotes = U"\"“”„«»";
constexpr std::u32string_view single_quotes = U"'‘’";
constexpr std::u32string_view minus_signs = U"−–—‑";
constexpr std::u32string_view invisibles = U"\u200B\u2060\uFEFF\u00AD";

bool is_among(char32_t character, std::u32string_view set) { return set.find(character) != set.npos; }

bool is_plain_number(std::string_view text) {
  std::size_t at = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
  const auto digits = [&] {
    const std::size_t start = at;
    while (at < text.size() && is_digit(text[at])) ++at;
    return at - start;
  };
  const std::size_t whole = digits();
  // Longer ones overflow inside the TOML reader. As text they get a message that names the field.
  if (whole == 0 || whole > 18 || (whole > 1 && text[at - whole] == '0')) return false;
  if (at == text.size()) return true;
  if (text[at] != '.') return false;
  ++at;
  return digits() > 0 && at == text.size();
}

class SyntaxRepairer {
 public:
  SyntaxRepairer(std::string_view text, std::string_view name, bool toml)
      : text_(text), name_(name), toml_(toml) {}

  std::string repaired() {
    while (at_ < text_.size()) {
      if (toml_ && depth_ == 0 && (at_ == 0 || text_[at_ - 1] == '\n')) take_assignment();
      if (at_ < text_.size()) take_token();
    }
    return std::move(out_);
  }

 private:
  std::string_view rest_of_line() const { return text_.substr(at_, text_.find('\n', at_) - at_); }

  void copy(std::size_t count) {
    out_ += text_.substr(at_, count);
    at_ = std::min(text_.size(), at_ + count);
  }

  // Takes the key of `key = value` unless it is quoted or dotted, and the value if it is bare.
  void take_assignment() {
    const std::string_view line = rest_of_line();
    const std::size_t sign = line.find_first_of("=#[\"");
    if (sign == line.npos || line[sign] != '=') return;
    const std::string_view key = trim(line.substr(0, sign));
    if (key.empty() || opens_string(key)) return;
    if (key.find('.') == key.npos) {
      out_ += Document(key).json();
      at_ += sign;
    }
    const std::size_t value_start = line.data() - text_.data() + sign + 1;
    while (at_ < value_start) take_token();

    const std::string_view after = rest_of_line();
    const std::string_view value = trim(after.substr(0, after.find('#')));
    if (value.empty() || opens_string(value) || value[0] == '[' || value[0] == '{') return;
    const std::string signed_plainly = replace_all(value, "−", "-");
    const bool fine = value == "true" || value == "false" || is_plain_number(signed_plainly);
    out_ += fine ? signed_plainly : Document(value).json();
    at_ += after.size();
  }

  // After the "=" of an inline table, words or dice with no quotes are a text.
  void take_inline_words() {
    const std::string_view rest = text_.substr(at_, text_.find_first_of(",=}]#\n", at_) - at_);
    const std::string_view words = trim(rest);
    std::size_t first = 0;
    if (words.empty() || opens_string(words) || words == "true" || words == "false") return;
    const char32_t initial = next_character(words, first);
    const bool is_dice =
        is_digit(initial) &&
        (words.find('d') != words.npos || words.find("к") != words.npos || words.find("д") != words.npos);
    if (!is_letter(initial) && !is_dice) return;
    out_ += Document(words).json();
    at_ += rest.size();
  }

  static bool opens_string(std::string_view text) {
    std::size_t at = 0;
    const char32_t first = next_character(text, at);
    return is_among(first, double_quotes) || is_among(first, single_quotes);
  }

  Problem problem_here(const Text& cause) const {
    return syntax_problem(text_, name_, 1 + std::ranges::count(out_, '\n'), cause);
  }

  // The TOML reader has no limit of its own on what it builds, and recurses for each part of a dotted key.
  void follow_structure(char32_t mark) {
    if (mark == '[' || mark == '{') ++depth_;
    if (mark == ']' || mark == '}') depth_ = std::max(0, depth_ - 1);
    if (is_among(mark, U"\n,=")) dots_ = 0;
    if (toml_ && ((mark == '.' && ++dots_ >= deepest_document) || depth_ > deepest_document))
      throw problem_here(message("input.too_deep", deepest_document));
    if (!is_among(mark, U"]}\n") && ++marks_ > most_marks)
      throw problem_here(message("input.too_many_marks", most_marks));
  }

  // "здоров’я" is a key, and its apostrophe opens no string.
  void take_word() {
    std::size_t end = at_;
    bool has_apostrophe = false;
    for (std::size_t next = at_; next < text_.size(); end = next) {
      const char32_t character = next_character(text_, next);
      std::size_t after = next;
      const bool is_inner = is_among(character, single_quotes) && after < text_.size() &&
                            is_letter(next_character(text_, after));
      if (!is_letter(character) && !is_digit(character) && character != '_' && !is_inner) break;
      has_apostrophe = has_apostrophe || is_inner;
    }
    const std::string_view word = text_.substr(at_, end - at_);
    out_ += has_apostrophe ? Document(word).json() : word;
    at_ = end;
  }

  void take_token() {
    std::size_t next = at_;
    const char32_t character = next_character(text_, next);
    if (toml_ && is_letter(character)) return take_word();
    if (is_among(character, double_quotes)) return take_string(double_quotes, next);
    if (is_among(character, single_quotes)) return take_string(single_quotes, next);
    if (character == '#' && toml_) return copy(rest_of_line().size());
    if (is_among(character, U"[]{},.:=\n")) follow_structure(character);
    if (is_among(character, minus_signs)) {
      out_ += '-';
    } else if (character > 0x7F && is_space(character)) {
      out_ += ' ';
    } else if (!is_among(character, invisibles)) {
      out_ += text_.substr(at_, next - at_);
    }
    at_ = next;
    if (character == '=' && toml_ && depth_ > 0) take_inline_words();
  }

  // Where a string that opens with straight quotes ends, if it does so as the standard asks.
  std::optional<std::size_t> straight_end() const {
    const char quote = text_[at_];
    if (quote != '"' && quote != '\'') return std::nullopt;
    const bool multiline = toml_ && text_.substr(at_, 3) == std::string(3, quote);
    const std::string fence(multiline ? 3 : 1, quote);
    for (std::size_t at = at_ + fence.size(); at < text_.size() && (multiline || text_[at] != '\n'); ++at) {
      if (text_[at] == '\\' && quote == '"') {
        ++at;
      } else if (text_.substr(at).starts_with(fence)) {
        return multiline ? std::min(text_.size(), text_.find_first_not_of(quote, at)) : at + 1;
      }
    }
    return multiline ? std::optional(text_.size()) : std::nullopt;
  }

  // A curly quote closes a string only where a value may end, so «Клуб «Гусар»» keeps its inner pair.
  void take_string(std::u32string_view quotes, std::size_t inside) {
    if (const auto end = straight_end()) return copy(*end - at_);
    const std::string_view enders = depth_ == 0 ? "#=\n" : "#=\n,:]}";
    for (std::size_t at = inside; at < text_.size() && text_[at] != '\n';) {
      const std::size_t start = at;
      if (!is_among(next_character(text_, at), quotes)) continue;
      std::size_t follower = at;
      for (std::size_t next = at; next < text_.size() && text_[next] != '\n'; follower = next) {
        if (!is_space(next_character(text_, next))) break;
      }
      if (follower < text_.size() && enders.find(text_[follower]) == enders.npos) continue;
      out_ += Document(text_.substr(inside, start - inside)).json();
      at_ = at;
      return;
    }
    throw problem_here(message("input.open_quote"));
  }

  std::string_view text_;
  std::string_view name_;
  bool toml_;
  std::string out_;
  std::size_t at_ = 0;
  int depth_ = 0;
  int dots_ = 0;
  std::size_t marks_ = 0;
};

}  // namespace

std::string repair_json(std::string_view text, std::string_view name) {
  return SyntaxRepairer(text, name, false).repaired();
}

std::string repair_toml(std::string_view text, std::string_view name) {
  return SyntaxRepairer(text, name, true).repaired();
}

Problem syntax_problem(std::string_view text, std::string_view name, std::size_t line, const Text& cause) {
  std::string_view rest = text;
  for (std::size_t number = 1; number < line && rest.find('\n') != rest.npos; ++number)
    rest.remove_prefix(rest.find('\n') + 1);
  const std::string_view shown = trim(rest.substr(0, rest.find('\n')));
  const Text quotation = shown.empty() ? "" : "\n    " + excerpt(shown);
  return Problem(message("input.at_line", name, line, cause) + quotation);
}

}  // namespace sekundant
