#include "engine/language/parse/outline.h"

#include <algorithm>
#include <iterator>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "engine/language/compile_error.h"
#include "engine/language/dialect.h"
#include "engine/language/limits.h"
#include "engine/language/parse/cursor.h"

namespace sekundant {
namespace {

struct RawLine {
  int indent = 0;
  std::string_view text;
  Span span;
};

std::vector<RawLine> raw_lines(std::string_view source, std::int32_t file) {
  constexpr int tab_width = 4;
  std::vector<RawLine> lines;
  for (const std::string_view whole : split(source, '\n')) {
    RawLine line{.text = trim(whole)};
    if (line.text.empty() || line.text.starts_with('#') || line.text.starts_with("```")) continue;
    for (std::size_t at = 0; whole.data() + at < line.text.data();) {
      line.indent += next_character(whole, at) == '\t' ? tab_width - line.indent % tab_width : 1;
    }
    const auto begin = static_cast<std::int32_t>(line.text.data() - source.data());
    line.span = {file, begin, begin + static_cast<std::int32_t>(line.text.size())};
    lines.push_back(line);
  }
  return lines;
}

// What follows the colon, if this is a line such as "язык: русский".
std::optional<std::string_view> language_named_in(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const std::string key = fold(line.substr(0, colon));
  const bool is_it = std::ranges::any_of(languages, [&](Language language) {
    return key == fold(spellings_in(Keyword::language, language).front());
  });
  line = line.substr(0, line.find('#'));
  return is_it ? std::optional(trim(line.substr(colon + 1))) : std::nullopt;
}

std::optional<Language> language_called(std::string_view typed) {
  for (const Language language : languages) {
    const Text name = name_of(language);
    const auto is_typed = [&](Language in) { return fold(name.in(in)) == fold(typed); };
    if (typed == code_of(language) || std::ranges::any_of(languages, is_typed)) return language;
  }
  return std::nullopt;
}

class Outliner {
 public:
  Outliner(const RuleText& text, std::vector<Diagnostic>& diagnostics)
      : text_(text), raw_(raw_lines(text.source, text.file)), diagnostics_(diagnostics) {
    if (!raw_.empty() && language_named_in(raw_.front().text)) ++next_;
  }

  std::vector<Line> read_block(int outer_indent, int depth) {
    std::vector<Line> block;
    const int indent = deeper_than(outer_indent) ? raw_[next_].indent : 0;
    while (deeper_than(outer_indent)) {
      const RawLine& first = raw_[next_];
      const bool read = attempt(diagnostics_, [&] {
        Line line = read_line(depth);
        line.span = {text_.file, first.span.begin, raw_[next_ - 1].span.end};
        if (first.indent != indent) throw CompileError(first.span, message("language.uneven_indent"));
        if (!line.tokens.empty()) block.push_back(std::move(line));
      });
      while (!read && deeper_than(first.indent)) ++next_;
    }
    return block;
  }

 private:
  bool deeper_than(int indent) const { return next_ < raw_.size() && raw_[next_].indent > indent; }

  void append_next(Line& line) {
    const Span span = raw_[next_++].span;
    std::ranges::move(tokenize(text_, span), std::back_inserter(line.tokens));
    if (line.tokens.size() > most_tokens_in_line) {
      throw CompileError(span, message("language.line_too_long", most_tokens_in_line));
    }
  }

  static bool opens_block(const Line& line) {
    return !line.tokens.empty() && line.tokens.back().kind == Token::Kind::sign &&
           line.tokens.back().text == ":";
  }

  Line read_line(int depth) {
    const RawLine& first = raw_[next_];
    Line line;
    do {
      append_next(line);
    } while (!opens_block(line) &&
             (deeper_than(first.indent) || (next_ < raw_.size() && raw_[next_].text.starts_with(')'))));
    if (!opens_block(line)) return line;
    if (depth >= deepest_nesting)
      throw CompileError(first.span, message("language.too_deep", deepest_nesting));

    line.has_deeper_lines = deeper_than(first.indent);
    const Cursor opener(text_, line.tokens);
    if (depth == 0 && opener.sees(Keyword::example)) {
      while (deeper_than(first.indent)) line.verbatim.append(raw_[next_++].text).append("\n");
    } else if (depth == 0 && (opener.sees(Keyword::table) || opener.sees(Keyword::deck))) {
      // Rows may be indented unevenly, to line their numbers up.
      while (deeper_than(first.indent)) append_next(line.children.emplace_back());
    } else {
      line.children = read_block(first.indent, depth + 1);
    }
    return line;
  }

  const RuleText& text_;
  std::vector<RawLine> raw_;
  std::vector<Diagnostic>& diagnostics_;
  std::size_t next_ = 0;
};

}  // namespace

void read_language_line(RuleText& text, std::vector<Diagnostic>& diagnostics) {
  const std::vector<RawLine> lines = raw_lines(text.source, text.file);
  const auto named = lines.empty() ? std::nullopt : language_named_in(lines.front().text);
  if (!named) return;
  const Span line{text.file, lines.front().span.begin,
                  static_cast<std::int32_t>(named->data() + named->size() - text.source.data())};
  const std::optional<Language> language = language_called(*named);
  if (!language) {
    diagnostics.push_back({Diagnostic::Level::error, line, message("language.unknown_language")});
    // Every other line would be a mistake too.
    throw CompileAborted();
  }
  text.language = *language;
  text.note({Term::Kind::language_line, line});
}

std::vector<Line> outline(const RuleText& text, std::vector<Diagnostic>& diagnostics) {
  return Outliner(text, diagnostics).read_block(-1, 0);
}

}  // namespace sekundant
