// From the text of a rule file to a Program: lexer, parser, checker, compiler, verifier.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/program/program.h"

namespace sekundant {

struct Diagnostic {
  enum class Level : std::uint8_t { error, warning };
  Level level = Level::error;
  Span span;
  Text text;
};

// Gives the text of the part that `use "name"` asks for, or nothing. The name is a relative path with no
// ending, and never leaves its folder.
using PartFinder = std::function<std::optional<std::string>(const std::string& name)>;

// Finds parts among these files, which must outlive it.
PartFinder finder_among(const std::vector<SourceFile>& sources);

struct Compilation {
  std::shared_ptr<const Program> program;  // Null if there are errors.
  std::vector<SourceFile> sources;
  std::vector<Diagnostic> diagnostics;  // The first hundred of each level, in the order of the text.

  // Every diagnostic of that level, each with its file, line and column, and the line itself.
  Text report(Diagnostic::Level level) const;
  // The program, or a Problem with the report of the errors.
  std::shared_ptr<const Program> program_or_throw() const;
};

// `file.name` is what messages call it; its last part without the ending becomes Program::name.
// A part that `find_part` does not have is looked for among the shipped ones.
Compilation compile_rules(SourceFile file, const PartFinder& find_part = {});

// Compiles Program::sources again, and looks nowhere else. For one version of the language, from 1 to
// newest_language, it gives a program that plays the same in every release.
Compilation compile_pinned(const std::vector<SourceFile>& sources, int language = newest_language);

std::vector<std::string> shipped_rule_names();
// By name, however typed. Throws a Problem that lists the names and suggests the nearest.
std::shared_ptr<const Program> shipped_rules(std::string_view name);

}  // namespace sekundant
