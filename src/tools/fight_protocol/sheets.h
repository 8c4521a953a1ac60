// Fighters' sheets as one table.
#pragma once

#include "base/markup/page.h"
#include "engine/program/lineup.h"
#include "engine/program/program.h"

namespace sekundant {

// A column that nobody fills is left out.
page::Block sheets_table(const Program& program, const std::vector<Sheet>& sheets);

}  // namespace sekundant
