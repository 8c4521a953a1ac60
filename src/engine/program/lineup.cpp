#include "engine/program/lineup.h"

#include <algorithm>

namespace sekundant {

std::vector<std::string> sides_of(const Lineup& lineup) {
  std::vector<std::string> sides;
  for (const Sheet& sheet : lineup.fighters) {
    if (std::ranges::find(sides, sheet.side) == sides.end()) sides.push_back(sheet.side);
  }
  return sides;
}

}  // namespace sekundant
