// Effects as a sheet lists them: "горение 3 на 2 хода, оглушение". Stored fights hold such a text as it was
// typed, so this reader may never refuse what it once took, and has its own words, not the catalogue's.
#pragma once

#include <string_view>
#include <vector>

#include "engine/program/program.h"

namespace sekundant {

// In the place of a count of turns: it lasts until something takes it away.
inline constexpr Number endless = -1;

struct EffectUse {
  int effect = 0;  // An index in Program::effects.
  Number strength = 1;
  Number turns = endless;
};

// Throws a Problem that names the cause.
std::vector<EffectUse> parse_effects(const Program& program, std::string_view text);

// What the columns after the text of an effects field hold: for each of Program::effects its turns, which are
// 0 if it is not listed, and its strength.
std::vector<Number> effect_cells(const Program& program, std::string_view text);

// "burning 3 for 2 turns"
Text effect_in_words(const Program& program, const EffectUse& use);
Text effects_in_words(const Program& program, std::string_view text);

}  // namespace sekundant
