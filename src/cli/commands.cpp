#include "cli/commands.h"

namespace sekundant::cli {

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  // Fights from files.
  commands.push_back(play_command());

  // Dice and odds.

  // The club.

  return commands;
}

}  // namespace sekundant::cli
