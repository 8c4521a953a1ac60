#include "cli/commands.h"

namespace sekundant::cli {

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  // Fights from files.
  commands.push_back(play_command());

  // Dice and odds.
  commands.push_back(roll_command());
  commands.push_back(dist_command());
  commands.push_back(odds_command());
  commands.push_back(simulate_command());

  // The club.

  return commands;
}

}  // namespace sekundant::cli
