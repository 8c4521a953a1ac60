// Spans of a rule file's text, and the edits that change its keywords to another language.
#pragma once

#include <string>
#include <vector>

#include "engine/language/dialect.h"

namespace sekundant {

Span whole_of(const std::vector<SourceFile>& sources, int file);
std::string_view text_at(const std::vector<SourceFile>& sources, Span span);
// The span, with the line break after it.
Span with_line_end(const std::vector<SourceFile>& sources, Span span);

// The edits that put the file's keywords, built-in names and dice into the dialect, and take its language
// line away.
std::vector<Edit> keyword_edits(const std::vector<SourceFile>& sources, const syntax::Rules& rules, int file,
                                const Dialect& dialect);
// Puts the line that names the file's language on top. English needs none.
std::string with_language_line(const std::string& text, Language language);

}  // namespace sekundant
