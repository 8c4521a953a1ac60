// Input that several actions read alike.
#pragma once

#include <vector>

#include "club/actions/asked.h"
#include "club/state/fights.h"
#include "club/state/uploads.h"

namespace sekundant::club {

// The input's `fight`, with its rules.
Terms given_terms(Asked& asked);
// The input's `fighter` list, as sheets to keep.
std::vector<Sheet> given_sheets(Asked& asked, const Program& program);
// The input's `text`, read as a roster. It passes on the reader's warnings.
std::vector<Sheet> given_roster(Asked& asked, const Program& program);
// A side belongs to a fight, and is not kept with a sheet. It warns if any had one.
void drop_sides(Asked& asked, std::vector<Sheet>& sheets);

Parameter upload_parameter();
// Checking it may take longer than other work on a hosted club, and is given the time.
Upload given_upload(Asked& asked);

}  // namespace sekundant::club
