// Fights that are not on the record, and their odds. The server keeps nothing: each page and its address
// carry the fight so far, with its seed.
#pragma once

#include "front/site/frame/visit.h"

namespace sekundant::web {

View practice_view(Visit& visit);
// A saved pad or practice fight goes on where it stopped. A file of fighters alone fills in the form.
http::Response open_fight(Visit& visit, const Document& file);

}  // namespace sekundant::web
