// Help, made from the commands' declarations.
#pragma once

#include <string>
#include <vector>

#include "base/markup/page.h"
#include "front/cli/command.h"

namespace sekundant::cli {

// "sekundant play FIGHT"
std::string usage_of(const Command& command);

Page help_for(const Command& command);

// The commands whose names begin so.
Page overview(const std::vector<Command>& commands, const std::string& prefix);

}  // namespace sekundant::cli
