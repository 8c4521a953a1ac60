// Leads a new keeper through what his club needs before players can come. The step follows from what the club
// lacks, so he can leave and come back.
#pragma once

#include <cstdint>

#include "front/site/frame/visit.h"

namespace sekundant::web {

enum class SetupStep : std::uint8_t { name, own_link, rules, players, none };

// For a keeper.
SetupStep next_step(Visit& visit);
// A page's heading, with the number of its step.
Html step_heading(SetupStep step, const Text& title);

}  // namespace sekundant::web
