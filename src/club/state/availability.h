// Whether a character may enter another fight.
#pragma once

#include <cstdint>
#include <vector>

#include "club/state/characters.h"

namespace sekundant::club {

// The oldest first.
std::vector<std::int64_t> unfinished_fights(Club& club, const Character& character);

// Throws a Problem if he is in any fight.
void expect_idle(const Character& character);
// Throws a Problem if he is in a fight that will write to his sheet when it ends.
void expect_no_values_to_come(Club& club, const Character& character);

// Empty unless he is dead or retired.
Text why_out_of_ranks(const Character& character);

// Whether a fight that he is in keeps him out of one under these rules.
bool is_busy(Club& club, const Character& character, const Program& program);
// Empty if he is free to fight under them.
Text why_unavailable(Club& club, const Character& character, const Program& program);

// "in the ranks", "in fights 3 and 5"
Text status_in_words(Club& club, const Character& character);

}  // namespace sekundant::club
