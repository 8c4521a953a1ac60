#include "engine/dice/sources.h"

#include "base/text/message.h"
#include "base/text/problem.h"

namespace sekundant {

std::int64_t ScriptedDice::roll(std::int64_t sides) {
  if (used_ == faces_.size())
    throw Problem(message("dice.too_few_faces", faces_.size(), std::to_string(sides)));
  const std::int64_t face = faces_[used_++];
  if (face < 1 || face > sides)
    throw Problem(message("dice.impossible_face", used_, std::to_string(sides), face));
  return face;
}

void ScriptedDice::expect_all_used() const {
  if (used_ < faces_.size()) throw Problem(message("dice.too_many_faces", faces_.size(), used_));
}

std::int64_t SeededDice::roll(std::int64_t sides) {
  return 1 + static_cast<std::int64_t>(generator_.below(static_cast<std::uint64_t>(sides)));
}

}  // namespace sekundant
