// Groups a rule file's lines by their indentation.
#pragma once

#include <string>
#include <vector>

#include "engine/language/compile.h"
#include "engine/language/parse/lexer.h"

namespace sekundant {

// A line, with any deeper lines that merely continue it. One that ends in a colon owns the deeper lines
// below.
struct Line {
  std::vector<Token> tokens;
  std::vector<Line> children;
  Span span;                      // With all the lines that it owns.
  bool has_deeper_lines = false;  // Even if none of them could be read.
  std::string verbatim;           // Below `example`, the lines are kept as they are.
};

// Takes the file's language from its first line, if that names one, and notes the line as a term.
void read_language_line(RuleText& text, std::vector<Diagnostic>& diagnostics);

// Lines that cannot be read are reported and left out.
std::vector<Line> outline(const RuleText& text, std::vector<Diagnostic>& diagnostics);

}  // namespace sekundant
