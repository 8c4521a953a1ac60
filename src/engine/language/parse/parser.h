// The grammar, from formulas up to whole files.
#pragma once

#include <functional>
#include <vector>

#include "engine/language/parse/cursor.h"
#include "engine/language/parse/outline.h"
#include "engine/language/syntax.h"

namespace sekundant {

// These throw a CompileError.
syntax::Expression parse_expression(Cursor& cursor);
syntax::Expression parse_sentence(Cursor& cursor);
// A text for the rules page. A blank that is no formula is only text, and its part is a `none`.
syntax::Expression parse_prose(Cursor& cursor);

// Reads lines of one file. A line with a mistake is reported and left out.
struct LineReader {
  const RuleText& text;
  std::vector<Diagnostic>& diagnostics;
  std::vector<syntax::Description>& descriptions;

  // Each line must be read to its end.
  void each(const std::vector<Line>& lines, const std::function<void(Cursor&, const Line&)>& read) const;
  // The colon at the cursor, which must end its line and have lines below it.
  static void expect_children(Cursor& cursor, const Line& line);
  // Any texts at the cursor, which describe what has that name.
  void describe(Cursor& cursor, const syntax::Name& subject) const;

  // The colon at the cursor, then the statement after it or the lines below it.
  syntax::Block body(Cursor& cursor, const Line& line) const;
  syntax::Statement statement(Cursor& cursor, const Line& line) const;

  static syntax::Domain domain(Cursor& cursor);
  syntax::Field field(Cursor& cursor, const Line& line) const;
  syntax::Table table(Cursor& cursor, const Line& line) const;
};

// Adds one file's declarations to `rules`. `use` is called for each `use` line, in its place, and gives the
// name of that file.
void parse_rules(RuleText text, syntax::Rules& rules, std::vector<Diagnostic>& diagnostics,
                 const std::function<std::string(const syntax::Name&)>& use);

}  // namespace sekundant
