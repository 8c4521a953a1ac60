#include "cli/commands.h"

namespace sekundant::cli {

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  // Fights from files.

  // Dice and odds.

  // The club.

  return commands;
}

}  // namespace sekundant::cli
