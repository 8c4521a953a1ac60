// How the parser and the checker give up on one line and carry on with the next.
#pragma once

#include <algorithm>
#include <exception>
#include <utility>
#include <vector>

#include "engine/language/compile.h"
#include "engine/language/limits.h"

namespace sekundant {

struct CompileError : std::exception {
  // With no text it only follows from an error that has been reported already.
  explicit CompileError(Span where = {}, Text why = {}) : span(where), text(std::move(why)) {}
  Span span;
  Text text;
};

// No more of the file is read after this.
struct CompileAborted : std::exception {};

inline std::size_t count_errors(const std::vector<Diagnostic>& diagnostics) {
  return std::ranges::count(diagnostics, Diagnostic::Level::error, &Diagnostic::level);
}

// Does the work. If it meets a CompileError, records it and returns false.
template <typename Work>
bool attempt(std::vector<Diagnostic>& diagnostics, Work&& work) {
  try {
    std::forward<Work>(work)();
    return true;
  } catch (const CompileError& error) {
    if (error.text.empty()) return false;
    diagnostics.push_back({Diagnostic::Level::error, error.span, error.text});
    if (count_errors(diagnostics) >= most_findings) throw CompileAborted();
    return false;
  }
}

// One level of a recursion whose depth is limited, for as long as this lives.
class NestingLevel {
 public:
  explicit NestingLevel(int& depth) : depth_(++depth) {}
  ~NestingLevel() { --depth_; }
  NestingLevel(const NestingLevel&) = delete;
  NestingLevel& operator=(const NestingLevel&) = delete;

 private:
  int& depth_;
};

}  // namespace sekundant
