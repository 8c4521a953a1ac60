// A rule file's formulas in the reader's language, with labels in place of names.
#pragma once

#include "engine/language/syntax.h"

namespace sekundant {

// What is the mover's own goes by its bare label: "strength", but "the target's armour".
Text formula_in_words(const Program& program, const syntax::Expression& written);

}  // namespace sekundant
