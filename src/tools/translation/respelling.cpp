#include "tools/translation/respelling.h"

namespace sekundant {

Span whole_of(const std::vector<SourceFile>& sources, int file) {
  return {file, 0, static_cast<std::int32_t>(sources[file].text.size())};
}

std::string_view text_at(const std::vector<SourceFile>& sources, Span span) {
  return std::string_view(sources[span.file].text).substr(span.begin, span.end - span.begin);
}

Span with_line_end(const std::vector<SourceFile>& sources, Span span) {
  const std::string& text = sources[span.file].text;
  const std::size_t next = text.find_first_not_of(" \t", span.end);
  if (next != text.npos && text[next] == '\n') span.end = static_cast<std::int32_t>(next + 1);
  return span;
}

std::vector<Edit> keyword_edits(const std::vector<SourceFile>& sources, const syntax::Rules& rules, int file,
                                const Dialect& dialect) {
  std::vector<Edit> edits;
  for (const Term& term : terms_within(rules.terms, whole_of(sources, file))) {
    if (auto edit = dialect.respell(sources[file].text, term)) edits.push_back(std::move(*edit));
    if (term.kind == Term::Kind::language_line) edits.push_back({with_line_end(sources, term.span), ""});
  }
  return edits;
}

std::string with_language_line(const std::string& text, Language language) {
  return language == Language::en ? text : language_line(language) + "\n" + text;
}

}  // namespace sekundant
