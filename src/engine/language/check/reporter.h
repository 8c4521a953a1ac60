// Collects the checker's errors and warnings.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "base/text/message.h"
#include "engine/language/check/suspicious.h"
#include "engine/language/compile_error.h"
#include "engine/language/syntax.h"

namespace sekundant::checker {

class Reporter {
 public:
  Reporter(std::vector<Diagnostic>& diagnostics, int first_common_file)
      : diagnostics_(diagnostics), first_common_file_(first_common_file) {}

  // Does the work. If it throws a CompileError, records it and returns false.
  bool attempt(auto&& work) { return sekundant::attempt(diagnostics_, work); }
  void error(Span span, Text text) {
    diagnostics_.push_back({Diagnostic::Level::error, span, std::move(text)});
  }
  [[noreturn]] void abort(Span span, Text text) {
    error(span, std::move(text));
    throw CompileAborted();
  }
  void warn(Span span, Text text) {
    if (!is_common(span)) diagnostics_.push_back({Diagnostic::Level::warning, span, std::move(text)});
  }

  void warn(const std::optional<Suspicion>& suspicion) {
    if (suspicion) warn(suspicion->span, suspicion->text);
  }

  // Throws if the name is taken. But a name of the common part gives way, and then this is false.
  bool may_declare(const syntax::Name& name, bool is_taken) const {
    if (is_taken && !is_common(name.span))
      throw CompileError(name.span, message("language.declared_twice", name.text));
    return !is_taken;
  }
  bool is_common(Span span) const { return span.file >= first_common_file_; }

  std::size_t count() const { return diagnostics_.size(); }
  bool has_errors() const { return count_errors(diagnostics_) > 0; }

 private:
  std::vector<Diagnostic>& diagnostics_;
  int first_common_file_;
};

}  // namespace sekundant::checker
