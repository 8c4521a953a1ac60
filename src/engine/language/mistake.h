// How the parser and the checker give up on one line and carry on with the next.
#pragma once

#include <algorithm>
#include <exception>
#include <utility>
#include <vector>

#include "engine/language/compile.h"
#include "engine/language/limits.h"

namespace sekundant {

struct Mistake : std::exception {
  // With no text it only follows from a mistake that has been reported already.
  explicit Mistake(Span where = {}, Text why = {}) : span(where), text(std::move(why)) {}
  Span span;
  Text text;
};

// No more of the file is read after this.
struct GivingUp : std::exception {};

inline std::size_t count_errors(const std::vector<Diagnostic>& diagnostics) {
  return std::ranges::count(diagnostics, Diagnostic::Level::error, &Diagnostic::level);
}

// Does the work. If it meets a Mistake, records it and returns false.
template <typename Work>
bool attempt(std::vector<Diagnostic>& diagnostics, Work&& work) {
  try {
    std::forward<Work>(work)();
    return true;
  } catch (const Mistake& mistake) {
    if (mistake.text.empty()) return false;
    diagnostics.push_back({Diagnostic::Level::error, mistake.span, mistake.text});
    if (count_errors(diagnostics) >= most_findings) throw GivingUp();
    return false;
  }
}

// Gives a variable another value until the end of the scope.
template <typename T>
class Temporarily {
 public:
  Temporarily(T& variable, T value)
      : variable_(variable), saved_(std::exchange(variable, std::move(value))) {}
  ~Temporarily() { variable_ = std::move(saved_); }
  Temporarily(const Temporarily&) = delete;
  Temporarily& operator=(const Temporarily&) = delete;

 private:
  T& variable_;
  T saved_;
};

}  // namespace sekundant
