// The lines under `words:`.
#pragma once

#include "engine/language/check/reporter.h"

namespace sekundant::checker {

// The first wording that a language gets stands, so a rule file can override the parts that it uses.
void declare_translations(const syntax::Rules& rules, Lexicon& lexicon, Reporter& report);

}  // namespace sekundant::checker
