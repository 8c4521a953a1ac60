// A sample exchange for a rule set's page.
#pragma once

#include <memory>
#include <vector>

#include "base/markup/page.h"
#include "engine/program/program.h"

namespace sekundant {

// The first of the rule file's examples that can be played and is short, told with the arithmetic of its
// moves in view. Empty if there is none.
std::vector<page::Block> worked_example(const std::shared_ptr<const Program>& program, Language language);

}  // namespace sekundant
