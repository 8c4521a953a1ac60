// The characters and their standings, and the keeper's changes to one of them.
#pragma once

#include "club/state/characters.h"
#include "front/site/frame/routes.h"

namespace sekundant::web {

// For the form that edits a sheet, whose fields are under `sheet`.
Document sheet_values(const club::Character& one);
Done change_sheet(Visit& visit, const club::Action& action);

}  // namespace sekundant::web
