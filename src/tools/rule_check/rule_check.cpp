#include "tools/rule_check/rule_check.h"

#include <algorithm>

#include "base/text/message.h"
#include "engine/language/limits.h"
#include "tools/rules_page/descriptions.h"

namespace sekundant {
namespace {

page::Block comparisons_of(const ExampleResult& example) {
  std::vector<page::Row> rows;
  rows.reserve(example.comparisons.size());
  for (const ExampleResult::Comparison& comparison : example.comparisons) {
    rows.push_back({comparison.what, comparison.expected,
                    comparison.agrees ? page::Line(comparison.actual)
                                      : page::styled(comparison.actual + " ✗", page::Style::bad)});
  }
  return page::table({Text(), message("review.expected"), message("review.actual")}, rows);
}

}  // namespace

Text failure_of(const Review& review, const ExampleResult& example) {
  return message("review.example_fails", example.title,
                 position_of(review.compilation.sources, example.span).line);
}

bool Review::passed() const {
  return compilation.program && !trials.always_faults &&
         std::ranges::all_of(examples, &ExampleResult::passed);
}

Review review_rules(Compilation compilation, Date today, const std::function<void()>& check_in) {
  Review review{std::move(compilation)};
  const auto& program = review.compilation.program;
  if (!program) return review;
  const syntax::Rules rules = syntax_of(*program);
  std::vector<Diagnostic> warnings = Descriptions(*program, rules).warnings();
  warnings.resize(std::min(warnings.size(), most_findings));
  std::ranges::move(warnings, std::back_inserter(review.compilation.diagnostics));
  review.examples = run_examples(program, today, check_in);
  review.trials = try_out(program);
  return review;
}

std::vector<page::Block> review_blocks(const Review& review) {
  std::vector<page::Block> blocks;
  for (const auto level : {Diagnostic::Level::error, Diagnostic::Level::warning}) {
    if (const Text report = review.compilation.report(level); !report.empty())
      blocks.push_back(page::listing(report));
  }
  for (const Text& warning : review.trials.warnings) blocks.push_back(page::listing(warning));
  if (review.trials.always_faults)
    blocks.push_back(page::paragraph(page::styled(message("review.always_faults"), page::Style::bad)));
  for (const ExampleResult& example : review.examples) {
    blocks.push_back(page::paragraph(
        example.passed() ? page::styled(message("review.example_passes", example.title), page::Style::good)
                         : page::styled(failure_of(review, example), page::Style::bad)));
    if (!example.passed())
      blocks.push_back(example.problem.empty() ? comparisons_of(example) : page::listing(example.problem));
  }
  const std::string& file = review.compilation.sources.front().name;
  blocks.push_back(
      page::paragraph(page::strong(message(review.passed() ? "review.passes" : "review.fails", file))));
  return blocks;
}

Document review_report(const Review& review, Language language) {
  const std::vector<SourceFile>& sources = review.compilation.sources;
  Document findings = Document::list();
  for (const Diagnostic& diagnostic : review.compilation.diagnostics) {
    const Position position = position_of(sources, diagnostic.span);
    findings.push(
        Document::table({{"level", diagnostic.level == Diagnostic::Level::error ? "error" : "warning"},
                         {"file", sources[diagnostic.span.file].name},
                         {"line", position.line},
                         {"column", position.column},
                         {"text", diagnostic.text.in(language)}}));
  }
  for (const Text& warning : review.trials.warnings) {
    findings.push(Document::table({{"level", "warning"}, {"text", warning.in(language)}}));
  }
  Document examples = Document::list();
  for (const ExampleResult& example : review.examples) {
    Document comparisons = Document::list();
    for (const ExampleResult::Comparison& comparison : example.comparisons) {
      comparisons.push(Document::table({{"what", comparison.what.in(language)},
                                        {"expected", comparison.expected.in(language)},
                                        {"actual", comparison.actual.in(language)},
                                        {"agrees", comparison.agrees}}));
    }
    Document report = Document::table(
        {{"title", example.title}, {"passed", example.passed()}, {"comparisons", comparisons}});
    if (!example.problem.empty()) report.set("problem", example.problem.in(language));
    examples.push(std::move(report));
  }
  return Document::table({{"file", sources.front().name},
                          {"passed", review.passed()},
                          {"findings", findings},
                          {"examples", examples}});
}

}  // namespace sekundant
