// One number to read from a fight's odds, as a designer types it:
//   red.win    Ворон.dead    Ворон.health    draw    endless    length
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/design/study.h"

namespace sekundant {

struct Measure {
  std::string id;
  Text label;
  bool is_chance = true;
  // None for a mean over fights that may not end.
  std::function<std::optional<double>(const Odds&)> read;
  // Of a 95% interval, in the measure's own units. It is 0 for exact odds.
  std::function<double(const Odds&)> margin = [](const Odds& odds) { return odds.margin; };

  Text in_words(std::optional<double> value) const;
};

// With no owner it is the first fighter's. With nothing typed it is his side's win, or his death where the
// rules have no winner. For a side, a status or a pool is the mean over its members.
Measure read_measure(const Study& study, std::string_view typed);
// All that can be measured in this fight. read_measure() takes each one's id.
std::vector<Measure> measures_of(const Study& study);

}  // namespace sekundant
