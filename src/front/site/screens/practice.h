#pragma once

#include "front/site/frame/visit.h"

namespace sekundant::web {

View practice_view(Visit& visit);
// The pad's fight goes on there, and a practice fight as it was. A file of fighters alone fills in the form.
http::Response open_fight(Visit& visit, const Document& file);

}  // namespace sekundant::web
