// The keeper enrols characters, by a form or from a pasted roster.
#pragma once

#include "front/site/frame/visit.h"

namespace sekundant::web {

View enrolment_view(Visit& visit);

}  // namespace sekundant::web
