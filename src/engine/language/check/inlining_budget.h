// Keeps inlining finite. Every call is inlined, so a short rule file could ask for an endless program, an
// enormous one, or more of the checker's stack than there is.
#pragma once

#include <vector>

#include "engine/language/check/reporter.h"

namespace sekundant::checker {

class InliningBudget {
 public:
  // A declaration is being inlined for as long as this lives.
  class Call {
   public:
    // Throws if it is being inlined already.
    Call(InliningBudget& budget, const void* declaration, const std::string& name, Span used_at);
    ~Call() { budget_.being_inlined_.pop_back(); }
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;

   private:
    InliningBudget& budget_;
  };

  explicit InliningBudget(Reporter& report) : report_(report) {}

  // Counts one term. Throws if the program has too many, or is nested too deeply here.
  void spend(Span span);
  // Counts a term that has no line to point at. If it is one too many, the next spend() throws.
  void spend_unchecked() { ++terms_; }
  [[nodiscard]] NestingLevel go_deeper() { return NestingLevel(depth_); }

 private:
  Reporter& report_;
  std::vector<const void*> being_inlined_;
  int terms_ = 0;
  int depth_ = 0;
};

}  // namespace sekundant::checker
