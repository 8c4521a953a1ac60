// A page of a host's clubs, with a search.
#pragma once

#include <functional>
#include <string>

#include "front/site/frame/visit.h"

namespace sekundant::web {

// Its address, if it has no name yet.
const std::string& listed_name(const club::Tenancy& tenancy);

// A club's cookie is not sent to the lobby, so the script fills this from what the browser remembers.
Html own_clubs_panel();

// `path` is the page that shows it. Nothing if there is no club to list.
Html club_list(Visit& visit, const std::string& path, bool listed_only,
               const std::function<Html(const club::Tenancy&)>& row);

}  // namespace sekundant::web
