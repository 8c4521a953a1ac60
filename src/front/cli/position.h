// A fight file played up to its last move, for the commands that look ahead from there.
#pragma once

#include <string>
#include <vector>

#include "engine/referee/referee.h"
#include "front/cli/call.h"

namespace sekundant::cli {

struct Position {
  Referee referee;  // Not yet started if the file has no moves and no dice are given.
  std::string seed;
  std::vector<bool> is_best;
};

Flag past_dice_flag();

// The file is the command's operand, and its moves roll --dice or --seed.
// With `started`, a fight with no moves is taken to its first choice.
Position load_position(const Call& call, bool started = false);

}  // namespace sekundant::cli
