// Application posts, as rows of a label and its value.
#pragma once

#include <string_view>

#include "tools/roster/internal/cells.h"
#include "tools/roster/internal/grid.h"

namespace sekundant::roster {

// Each "Сила: 12", "Сила — 12" or "Сила 12" as a row of two cells, with the lines that continue its value. A
// line that looks like data and belongs to no label is kept as unused.
Grid labelled_lines(const Headings& headings, std::string_view text);

}  // namespace sekundant::roster
