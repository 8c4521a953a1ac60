#include "tools/rule_check/rewrite.h"

#include <ranges>

#include "base/text/unicode.h"
#include "engine/language/syntax.h"
#include "tools/fight_file/keys.h"
#include "tools/fight_file/toml_writer.h"

namespace sekundant {
namespace {

std::size_t indent_of(std::string_view line) { return line.find_first_not_of(" \t"); }

// A block is the lines after `first` that are indented more deeply or close its brackets. Blank lines and
// comments at its end are not part of it.
std::size_t end_of_block(const std::vector<std::string>& lines, std::size_t first) {
  std::size_t end = first + 1;
  for (std::size_t line = end; line < lines.size(); ++line) {
    const std::string_view text = trim(lines[line]);
    if (text.empty() || text.starts_with('#')) continue;
    if (indent_of(lines[line]) <= indent_of(lines[first]) && !text.starts_with('}')) break;
    end = line + 1;
  }
  return end;
}

void update_example(std::vector<std::string>& lines, std::size_t title, const Document& outcome) {
  const std::size_t end = end_of_block(lines, title);
  for (std::size_t line = title; line < end && !outcome.members().empty(); ++line) {
    const std::size_t sign = lines[line].find('=');
    if (sign == std::string::npos || !is_key(trim(lines[line].substr(0, sign)), FightKey::expect)) continue;
    const auto at = [&](std::size_t index) { return lines.begin() + static_cast<std::ptrdiff_t>(index); };
    lines.erase(at(line + 1), at(end_of_block(lines, line)));
    lines[line] = lines[line].substr(0, sign) + "= " + inline_toml(outcome);
    return;
  }
  for (std::size_t line = title; line < end; ++line) lines[line].insert(0, "# ");
}

}  // namespace

std::string with_title(const Program& program, const std::string& title) {
  std::string text = program.sources.front().text;
  const std::optional<syntax::Expression> written = syntax_of(program).title;
  if (!written || written->span.file != 0) return text;
  const Span span = written->span;
  return text.replace(span.begin, span.end - span.begin, "\"" + replace_all(title, "\"", "'") + "\"");
}

std::string with_examples_updated(const Review& review) {
  const std::vector<SourceFile>& sources = review.compilation.sources;
  const std::vector<std::string_view> parts = split(sources.front().text, '\n');
  std::vector<std::string> lines(parts.begin(), parts.end());
  // From the last, so that the lines of those above stay where they are.
  for (const ExampleResult& example : review.examples | std::views::reverse) {
    if (!example.passed() && example.span.file == 0)
      update_example(lines, position_of(sources, example.span).line - 1, example.outcome);
  }
  std::string text;
  for (const std::string& line : lines) text.append(line).append("\n");
  text.pop_back();
  return text;
}

}  // namespace sekundant
