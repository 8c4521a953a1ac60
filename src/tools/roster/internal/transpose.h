// Makes an ordinary table of labels that run down the first column, as in application posts.
#pragma once

#include "tools/roster/internal/cells.h"
#include "tools/roster/internal/grid.h"

namespace sekundant::roster {

// Its first row is the headings. A label that comes again shows that the next post has begun, and blank lines
// and separators show where.
Grid transposed(const Headings& headings, const Grid& grid);

}  // namespace sekundant::roster
