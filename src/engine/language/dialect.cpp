#include "engine/language/dialect.h"

#include <algorithm>
#include <charconv>

#include "base/text/message.h"
#include "base/text/pattern.h"
#include "base/text/unicode.h"
#include "engine/language/compile_error.h"
#include "engine/language/parse/lexer.h"

namespace sekundant {
namespace {

bool is_in_english_word(char sign) {
  return (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z') || sign == '_' || is_digit(sign);
}

bool stands_at(std::string_view text, std::size_t at, std::string_view words) {
  const std::size_t end = at + words.size();
  return text.substr(at).starts_with(words) && (at == 0 || !is_in_english_word(text[at - 1])) &&
         (end == text.size() || !is_in_english_word(text[end]));
}

bool has_words(std::string_view text, std::string_view words) {
  for (std::size_t at = text.find(words); at != text.npos; at = text.find(words, at + 1)) {
    if (stands_at(text, at, words)) return true;
  }
  return false;
}

// The longest. Of two that are spelled alike it is the function before a bracket, and else the first.
std::optional<Keyword> keyword_at(std::string_view text, std::size_t at) {
  std::optional<Keyword> found;
  for (const Keyword keyword : all_keywords()) {
    const std::string_view phrase = phrase_of(keyword);
    if (!stands_at(text, at, phrase)) continue;
    const bool is_called =
        has_role(keyword, role::function) && text.substr(at + phrase.size()).starts_with('(');
    if (!found || phrase.size() > phrase_of(*found).size() || is_called) found = keyword;
  }
  return found;
}

// "хода" after "2 ". After anything but a plain number it is the last form.
std::string form_after(std::string_view before, const std::vector<std::string>& forms, Language language) {
  const std::string_view last = split(trim(before.substr(before.rfind('\n') + 1)), ' ').back();
  std::int64_t count = 0;
  const auto [end, error] = std::from_chars(last.data(), last.data() + last.size(), count);
  if (error != std::errc{} || end != last.data() + last.size()) return forms.back();
  return forms[std::min(plural_form(count, language), forms.size() - 1)];
}

}  // namespace

Text name_of(Language language) {
  if (language == Language::en) return message("language.english");
  return message(language == Language::ru ? "language.russian" : "language.ukrainian");
}

std::string language_line(Language language) {
  return spellings_in(Keyword::language, language).front() + ": " + name_of(language).in(language);
}

bool can_be_name(std::string_view word, Language language) try {
  const std::vector<Token> tokens =
      tokenize({.source = word, .language = language}, {0, 0, static_cast<std::int32_t>(word.size())});
  return tokens.size() == 1 && tokens.front().kind == Token::Kind::name &&
         !is_reserved_word(tokens.front().text, language) &&
         tokens.front().span.end - tokens.front().span.begin == std::ssize(word);
} catch (const CompileError&) {
  return false;
}

std::span<const Term> terms_within(const std::vector<Term>& terms, Span part) {
  const auto from = [&](std::int32_t at) {
    return std::ranges::lower_bound(terms, Span{part.file, at, at}, {}, &Term::span);
  };
  return {from(part.begin), from(part.end)};
}

std::string Dialect::spelling(Keyword keyword) const {
  const std::vector<std::string>& all = spellings_in(keyword, language_);
  if (has_role(keyword, role::counted)) return all.back();
  if (!has_role(keyword, role::value | role::member | role::function)) return all.front();
  const auto free = std::ranges::find_if(
      all, [&](const std::string& one) { return !own_names_.contains(replace_all(one, "’", "'")); });
  return free == all.end() ? spelling_of(keyword) : *free;
}

std::string Dialect::word(Keyword keyword) const {
  const std::string spelled = spelling(keyword);
  return spelled.substr(spelled.starts_with(", ") ? 2 : 0);
}

std::optional<Edit> Dialect::respell(std::string_view source, const Term& term) const {
  const std::string_view written = span_text(source, term.span);
  if (term.kind == Term::Kind::dice || term.kind == Term::Kind::modifiers)
    return Edit{term.span, respelled_dice(written, term.kind == Term::Kind::dice, language_)};
  if (term.kind != Term::Kind::keyword && term.kind != Term::Kind::builtin_name) return std::nullopt;

  const std::string_view before = source.substr(0, term.span.begin);
  if (has_role(term.keyword, role::counted))
    return Edit{term.span, form_after(before, spellings_in(term.keyword, language_), language_)};
  // A comma follows the word before it, and never begins a line.
  const std::size_t previous = before.find_last_not_of(" \t");
  const bool begins_line = previous == before.npos || before[previous] == '\n';
  if (const std::string spelled = spelling(term.keyword); spelled.starts_with(',') && !begins_line)
    return Edit{{term.span.file, static_cast<std::int32_t>(previous + 1), term.span.end}, spelled};
  const bool needs_space = written.starts_with(',') && previous + 1 == before.size();
  return Edit{term.span, (needs_space ? " " : "") + word(term.keyword)};
}

std::string Dialect::respell(std::string_view source, Span part, const std::vector<Term>& terms) const {
  std::vector<Edit> edits;
  for (const Term& term : terms_within(terms, part)) {
    if (auto edit = respell(source, term)) edits.push_back(std::move(*edit));
  }
  return edited(source, part, std::move(edits));
}

std::string Dialect::reworded(std::string_view message, bool only_in_quotes, std::string_view line) const {
  std::string text;
  bool is_quoted = false;
  for (std::size_t at = 0; at < message.size();) {
    if (message.substr(at).starts_with("“")) is_quoted = true;
    if (message.substr(at).starts_with("”")) is_quoted = false;
    const bool may_be_code = (is_quoted || !only_in_quotes) && is_in_english_word(message[at]) &&
                             !(text.ends_with('.') && stands_at(message, at, "rules"));
    const std::optional<Keyword> keyword = may_be_code ? keyword_at(message, at) : std::nullopt;
    if (keyword && !has_words(line, phrase_of(*keyword)) && !own_names_.contains(spelling_of(*keyword))) {
      text += has_role(*keyword, role::counted)
                  ? form_after(text, spellings_in(*keyword, language_), language_)
              : keyword == Keyword::target ? spellings_in(*keyword, language_).front()
                                           : word(*keyword);
      at += phrase_of(*keyword).size();
      continue;
    }
    const bool is_die = may_be_code && message[at] == 'd' && at + 1 < message.size() &&
                        is_digit(message[at + 1]) &&
                        (at == 0 || !is_in_english_word(message[at - 1]) || is_digit(message[at - 1]));
    text += is_die ? respelled_dice("d", true, language_) : std::string(1, message[at]);
    ++at;
  }
  return text;
}

// In a Russian or a Ukrainian message, whatever is in Latin letters is code.
Text Dialect::reword(Text message, std::string_view line) const {
  if (language_ == Language::en) return message;
  for (const Language reader : languages)
    message.in(reader) = reworded(message.in(reader), reader == Language::en, line);
  return message;
}

}  // namespace sekundant
