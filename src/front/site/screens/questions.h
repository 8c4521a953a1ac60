// Puts a form's or the API's input to the designer's tools.
#pragma once

#include "base/report/report.h"
#include "front/site/frame/visit.h"

namespace sekundant::web {

// Whether the fighters are the club's own `characters`, under its rulings. Otherwise they are a pasted
// `roster`, or a `fighter` list.
bool studies_the_club(const Visit& visit);

Report balance_in(Visit& visit);
Report sweep_in(Visit& visit);
Report tune_in(Visit& visit);
Report fit_in(Visit& visit);

}  // namespace sekundant::web
