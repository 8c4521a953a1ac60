// Fighters' sheets as one table.
#pragma once

#include "base/markup/page.h"
#include "engine/program/lineup.h"
#include "engine/program/program.h"

namespace sekundant {

struct SheetColumn {
  Text label;
  std::vector<Text> values;  // By sheet.
};

// All but the names. A column that nobody fills is left out.
std::vector<SheetColumn> sheet_columns(const Program& program, const std::vector<Sheet>& sheets);
page::Block sheets_table(const Program& program, const std::vector<Sheet>& sheets);

}  // namespace sekundant
