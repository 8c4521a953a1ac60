#include "engine/language/compile.h"

#include <algorithm>
#include <deque>
#include <map>
#include <stdexcept>

#include "base/embedded/embedded.h"
#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"
#include "engine/language/check/check.h"
#include "engine/language/compiler.h"
#include "engine/language/dialect.h"
#include "engine/language/limits.h"
#include "engine/language/marking.h"
#include "engine/language/parse/parser.h"
#include "engine/program/verifier.h"

namespace sekundant {

EmbeddedFiles rule_files();

namespace {

constexpr std::string_view rules_ending = ".rules";
constexpr std::string_view rules_folder = "rules/";

std::string stem_of(std::string_view path) {
  path.remove_prefix(path.find_last_of('/') + 1);
  return std::string(path.substr(0, path.find_last_of('.')));
}

bool stays_in_folder(std::string_view name) {
  return name.find_first_of(std::string_view("\\:\0", 3)) == std::string_view::npos &&
         std::ranges::none_of(split(name, '/'),
                              [](std::string_view step) { return step.empty() || step[0] == '.'; });
}

std::optional<std::string> shipped_part(const std::string& name) {
  const auto text = find_file(rule_files(), std::string(rules_folder) + name + std::string(rules_ending));
  return text ? std::optional<std::string>(*text) : std::nullopt;
}

// Reads a rule file and the parts that it uses, each once, into one syntax tree.
class RulesReader {
 public:
  RulesReader(const PartFinder& find_part, DiceEdition edition, std::vector<Diagnostic>& diagnostics)
      : find_part_(find_part), edition_(edition), diagnostics_(diagnostics) {}

  void read(SourceFile file, Span used_at) {
    if (file.text.starts_with("\uFEFF")) file.text.erase(0, 3);
    file.text = replace_all(replace_all(file.text, "\r\n", "\n"), "\r", "\n");
    if (!in_common_part) bytes_ += file.text.size();
    const std::string& text = files.emplace_back(std::move(file)).text;
    if (bytes_ > most_rule_bytes)
      throw CompileError(used_at, message("language.too_many_bytes", most_rule_bytes / 1024));
    if (!is_valid_utf8(text)) throw CompileError(used_at, message("language.not_utf8", files.back().name));
    parse_rules({text, static_cast<std::int32_t>(files.size()) - 1, edition_}, rules, diagnostics_,
                [this](const syntax::Name& part) { return use(part); });
  }

  std::string use(const syntax::Name& part) {
    const std::string name =
        part.text.ends_with(rules_ending) ? part.text.substr(0, part.text.rfind('.')) : part.text;
    std::string file = name + std::string(rules_ending);
    if (!stays_in_folder(name)) throw CompileError(part.span, message("language.part_leaves_folder"));
    if (std::ranges::find(files, file, &SourceFile::name) != files.end()) return file;
    if (!in_common_part && files.size() > most_rule_parts)
      throw CompileError(part.span, message("language.too_many_parts", most_rule_parts));
    auto text = find_part_(name);
    if (!text) throw CompileError(part.span, message("language.no_such_part", file));
    read({file, std::move(*text)}, part.span);
    return file;
  }

  std::vector<SourceFile> sources() const { return {files.begin(), files.end()}; }

  std::deque<SourceFile> files;  // A deque, since the parser holds views of them while more are read.
  syntax::Rules rules;
  bool in_common_part = false;

 private:
  const PartFinder& find_part_;
  DiceEdition edition_;
  std::vector<Diagnostic>& diagnostics_;
  std::size_t bytes_ = 0;
};

void expect_few_declarations(const syntax::Rules& rules) {
  const auto expect_few = [](const auto& declared) {
    if (declared.size() <= most_declarations) return;
    throw CompileError(declared[most_declarations].name.span,
                       message("language.too_many_declarations", most_declarations));
  };
  expect_few(rules.settings);
  expect_few(rules.sheet);
  for (const syntax::Field& list : rules.sheet) expect_few(list.parts);
  expect_few(rules.tables);
  expect_few(rules.variables);
  expect_few(rules.moves);
  expect_few(rules.tactics);
  expect_few(rules.effects);
}

// A procedure is checked at each of its uses, so one mistake may have been found many times.
std::vector<Diagnostic> in_order(const std::vector<Diagnostic>& found) {
  std::map<std::pair<Span, Diagnostic::Level>, Diagnostic> by_place;
  for (const Diagnostic& diagnostic : found)
    by_place.emplace(std::pair{diagnostic.span, diagnostic.level}, diagnostic);
  std::vector<Diagnostic> ordered;
  std::map<Diagnostic::Level, std::size_t> counts;
  for (auto& [place, diagnostic] : by_place) {
    if (++counts[diagnostic.level] <= most_findings) ordered.push_back(std::move(diagnostic));
  }
  return ordered;
}

void build_program(SourceFile file, RulesReader& reader, Program& program,
                   std::vector<Diagnostic>& diagnostics) {
  reader.read(std::move(file), {});
  expect_few_declarations(reader.rules);
  const std::vector<Language>& used = reader.rules.languages;
  program.written_in = used.front();
  // In English alone, the tree is already as the checker wants it.
  if (std::ranges::count(used, Language::en) < std::ssize(used))
    mark_names(reader.rules, reader.sources(), diagnostics);
  // The common part is English, and its terms would be out of order.
  std::vector<Term> terms = std::move(reader.rules.terms);
  const int first_common_file = static_cast<int>(reader.files.size());
  reader.in_common_part = true;
  reader.use({"parts/common"});
  reader.rules.terms = std::move(terms);
  // Lines that could not be read would make a crowd of false mistakes in the rest.
  if (count_errors(diagnostics) > 0) return;
  program.sources = reader.sources();
  const core::Node tree = checker::check_rules(reader.rules, first_common_file, program, diagnostics);
  if (count_errors(diagnostics) > 0) return;
  compile_code(tree, program);
  if (program.language < newest_language) return;
  if (const auto defect = find_defect(program))
    throw std::logic_error("the compiler made a broken program: " + *defect);
}

// If the line begins with a word of another language, the one that has more of its words.
std::optional<Language> foreign_language_of(std::string_view line) {
  const std::string spaced = replace_all(replace_all(replace_all(trim(line), ":", " "), ",", " "), "’", "'");
  const std::vector<std::string_view> words = split(spaced, ' ');
  const auto known_in = [&](Language language) {
    const auto is_foreign = [&](std::string_view word) {
      return is_word_of(language, word) && !is_word_of(Language::en, word);
    };
    const bool begins_so =
        is_foreign(words.front()) && !builtin_named(words.front(), role::builtin_name, language);
    return begins_so ? std::ranges::count_if(words, is_foreign) : 0;
  };
  if (known_in(Language::uk) > known_in(Language::ru)) return Language::uk;
  return known_in(Language::ru) > 0 ? std::optional(Language::ru) : std::nullopt;
}

// Each message quotes the language as its file writes it.
void put_in_files_languages(std::vector<Diagnostic>& diagnostics, const RulesReader& reader) {
  const syntax::Rules& rules = reader.rules;
  bool has_offered_language = false;
  for (Diagnostic& diagnostic : diagnostics) {
    const std::size_t file = diagnostic.span.file;
    if (file >= rules.languages.size()) continue;
    const std::string_view line = line_at(reader.files[file].text, diagnostic.span);
    diagnostic.text = Dialect(rules.languages[file], rules.own_names).reword(diagnostic.text, line);
    if (rules.languages[file] != Language::en || diagnostic.level != Diagnostic::Level::error ||
        has_offered_language)
      continue;
    has_offered_language = true;
    const std::optional<Language> meant = foreign_language_of(line);
    if (!meant) continue;
    // Many words are in both languages, and then the reader's own is the likelier.
    Text first_line = language_line(*meant);
    if (is_word_of(Language::uk, trim(line).substr(0, trim(line).find_first_of(" :,"))))
      first_line.in(Language::uk) = language_line(Language::uk);
    diagnostic.text += " " + message("language.may_name_language", first_line);
  }
}

Compilation compile_with(SourceFile file, int language, const PartFinder& find_part) {
  auto program = std::make_shared<Program>();
  program->language = language;
  program->name = stem_of(file.name);
  std::vector<Diagnostic> diagnostics;
  RulesReader reader(find_part, program->dice_edition(), diagnostics);
  try {
    attempt(diagnostics, [&] { build_program(std::move(file), reader, *program, diagnostics); });
  } catch (const CompileAborted&) {
    program.reset();
  }
  std::vector<Diagnostic> ordered = in_order(diagnostics);
  put_in_files_languages(ordered, reader);
  return {count_errors(diagnostics) > 0 ? nullptr : program, reader.sources(), std::move(ordered)};
}

}  // namespace

PartFinder finder_among(const std::vector<SourceFile>& sources) {
  return [&sources](const std::string& name) {
    const auto found = std::ranges::find(sources, name + std::string(rules_ending), &SourceFile::name);
    return found == sources.end() ? std::nullopt : std::optional(found->text);
  };
}

Text Compilation::report(Diagnostic::Level level) const {
  // Past this many, the later ones mostly follow from the first.
  constexpr std::size_t most_reported = 20;
  std::vector<Text> lines;
  std::size_t count = 0;
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.level != level || ++count > most_reported) continue;
    const bool warns = level == Diagnostic::Level::warning;
    lines.push_back(point_at(sources, diagnostic.span,
                             warns ? message("language.warning", diagnostic.text) : diagnostic.text));
  }
  if (count > most_reported) lines.push_back(message("language.more_mistakes"));
  return join(lines, "\n");
}

std::shared_ptr<const Program> Compilation::program_or_throw() const {
  if (!program) throw Problem(report(Diagnostic::Level::error));
  return program;
}

Compilation compile_rules(SourceFile file, const PartFinder& find_part) {
  return compile_with(std::move(file), newest_language, [&](const std::string& name) {
    auto text = find_part ? find_part(name) : std::nullopt;
    return text ? text : shipped_part(name);
  });
}

Compilation compile_pinned(const std::vector<SourceFile>& sources, int language) {
  return compile_with(sources.at(0), language, finder_among(sources));
}

syntax::Rules syntax_of(const Program& program) { return syntax_of(program.sources, program.language); }

syntax::Rules syntax_of(const std::vector<SourceFile>& sources, int language) {
  std::vector<Diagnostic> diagnostics;
  const PartFinder find_part = finder_among(sources);
  RulesReader reader(find_part, Program{.language = language}.dice_edition(), diagnostics);
  try {
    attempt(diagnostics, [&] { reader.read(sources.front(), {}); });
  } catch (const CompileAborted&) {
    reader.rules = {};
  }
  if (count_errors(diagnostics) > 0)
    throw Problem(compile_pinned(sources, language).report(Diagnostic::Level::error));
  mark_names(reader.rules, reader.sources(), diagnostics);
  return std::move(reader.rules);
}

std::vector<std::string> shipped_rule_names() {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : rule_files()) {
    if (std::ranges::count(file.path, '/') == 1) names.push_back(stem_of(file.path));
  }
  return names;
}

std::shared_ptr<const Program> shipped_rules(std::string_view name) {
  const std::vector<std::string> names = shipped_rule_names();
  for (const std::string& known : names) {
    if (fold(known) != fold(name)) continue;
    return compile_rules({known + std::string(rules_ending), *shipped_part(known)}).program_or_throw();
  }
  throw Problem(
      message("language.unknown_rules", name, all_of({names.begin(), names.end()})) + suggestion(name, names),
      Problem::Kind::not_found, "rules");
}

}  // namespace sekundant
