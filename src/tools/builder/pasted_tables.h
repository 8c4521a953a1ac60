// Tables as they stand in a forum post. Each function throws a Problem that names the line.
#pragma once

#include <string>
#include <vector>

#include "tools/builder/design.h"

namespace sekundant::builder {

// "20", "19-20", "18+" or "6-".
Faces read_faces(std::string_view typed);
// It claims the field's name, and adds each column as a quantity.
RankTable read_rank_table(const std::string& text, Vocabulary& names);
// In ascending order, with no gap and no overlap. A row's damage has numbers and dice, and no names.
std::vector<Outcome> read_outcomes(const std::string& text, Language language);

}  // namespace sekundant::builder
