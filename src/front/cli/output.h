// Prints an operation's answer as the flags ask.
#pragma once

#include "front/cli/call.h"
#include "tools/operations/request.h"

namespace sekundant::cli {

// Refuses flags that do not go together. Call it before the work, which may be long.
void check_output_flags(const Call& call);

// It also writes the plot. Throws a Problem afterwards if the answer tells of a failure.
void deliver(const Call& call, const ops::Answer& answer);

}  // namespace sekundant::cli
