#include "engine/language/check/inlining_budget.h"

#include <algorithm>

namespace sekundant::checker {

InliningBudget::Call::Call(InliningBudget& budget, const void* declaration, const std::string& name,
                           Span used_at)
    : budget_(budget) {
  if (std::ranges::count(budget.being_inlined_, declaration) > 0)
    throw CompileError(used_at, message("language.recursion", name));
  budget.being_inlined_.push_back(declaration);
}

void InliningBudget::spend(Span span) {
  if (++terms_ > most_checked_terms) report_.abort(span, message("language.too_large", most_checked_terms));
  if (depth_ >= deepest_inlining) throw CompileError(span, message("language.too_deep", deepest_inlining));
}

}  // namespace sekundant::checker
