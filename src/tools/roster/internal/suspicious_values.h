// Values that fit their fields, and yet may not be what the roster meant.
#pragma once

#include <vector>

#include "engine/program/lineup.h"
#include "engine/program/program.h"

namespace sekundant::roster {

// In a post the end of a text is only guessed, so more texts are suspicious there.
std::vector<Text> suspicious_values(const Program& program, const Sheet& sheet, bool is_post);

}  // namespace sekundant::roster
