// Lines up the columns of a rule file's tables after their words have changed.
#pragma once

#include <string>
#include <vector>

#include "engine/program/source.h"

namespace sekundant {

// The first of the files, with the columns of its tables set one under another.
std::string with_tables_aligned(const std::vector<SourceFile>& sources);

}  // namespace sekundant
