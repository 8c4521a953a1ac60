// A player sends in a character, and the keeper approves it or sends it back.
#pragma once

#include "front/site/frame/visit.h"

namespace sekundant::web {

// For the first page: those that wait for the keeper, or a player's own.
Html application_rows(Visit& visit);

}  // namespace sekundant::web
