// The table of commands: those of the operations, and the few that are the program's own.
#pragma once

#include <vector>

#include "front/cli/command.h"

namespace sekundant::cli {

// In the order in which help lists them.
std::vector<Command> all_commands();

Command serve_command();
Command publish_command();
Command manual_command();
Command completion_command();

}  // namespace sekundant::cli
