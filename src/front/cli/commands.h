// The table of commands. They are defined in commands/.
#pragma once

#include <vector>

#include "front/cli/command.h"

namespace sekundant::cli {

Command manual_command();
Command completion_command();
Command play_command();
Command new_command();
Command rules_command();
Command check_command();

Command roll_command();
Command dist_command();
Command odds_command();
Command simulate_command();
Command balance_command();
Command sweep_command();
Command tune_command();
Command fit_command();
Command advise_command();

std::vector<Command> fight_commands();
std::vector<Command> rolls_commands();
std::vector<Command> club_character_commands();
std::vector<Command> club_file_commands();
std::vector<Command> site_commands();
Command verify_command();
Command seal_command();

// In the order in which help lists them.
std::vector<Command> all_commands();

}  // namespace sekundant::cli
