// How the command line spells an operation's parameters, and reads them back.
#pragma once

#include "front/cli/call.h"
#include "tools/operations/request.h"

namespace sekundant::cli {

// The command with everything filled in but its `run`.
Command command_of(const ops::Signature& signature, const ops::CommandForm& form);

// It reads the files that the arguments name.
ops::Given given_in(const Call& call, const ops::Signature& signature, const ops::CommandForm& form);

}  // namespace sekundant::cli
