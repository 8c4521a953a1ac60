// Formulas that are legal, but seldom mean what their author thinks.
#pragma once

#include <optional>

#include "engine/language/syntax.h"

namespace sekundant {

struct Suspicion {
  Span span;
  Text text;
};

// "max(0,5 * strength)"
std::optional<Suspicion> suspicious_comma(const syntax::Expression& call, const Program& program);
// "strength + 10%", and "1-4" for a roll.
std::optional<Suspicion> suspicious_sum(const syntax::Expression& sum, const Program& program);
// "health -= 10%"
std::optional<Suspicion> suspicious_change(const syntax::Statement& change, const Program& program);
// "d100 <= 30%" and "health <= 50%"
std::optional<Suspicion> suspicious_comparison(const syntax::Expression& comparison, const Program& program);

}  // namespace sekundant
