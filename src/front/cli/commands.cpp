#include "front/cli/commands.h"

namespace sekundant::cli {

std::vector<Command> all_commands() {
  std::vector<Command> commands;
  // Fights from files.
  commands.push_back(play_command());
  commands.push_back(new_command());
  commands.push_back(rules_command());
  commands.push_back(check_command());

  // Dice and odds.
  commands.push_back(roll_command());
  commands.push_back(dist_command());
  commands.push_back(odds_command());
  commands.push_back(simulate_command());
  commands.push_back(balance_command());
  commands.push_back(sweep_command());
  commands.push_back(tune_command());
  commands.push_back(fit_command());
  commands.push_back(advise_command());

  // The club.
  for (const auto group :
       {site_commands, fight_commands, rolls_commands, club_character_commands, club_file_commands}) {
    for (Command& command : group()) commands.push_back(std::move(command));
  }
  commands.push_back(verify_command());
  commands.push_back(seal_command());

  commands.push_back(manual_command());
  commands.push_back(completion_command());
  return commands;
}

}  // namespace sekundant::cli
