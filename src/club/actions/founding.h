// A keeper founds a club on a host's server, or brings one to it.
#pragma once

#include "club/actions/actions.h"
#include "club/hosting/registry.h"

namespace sekundant::club {

// The part of host_actions() that needs no link.
std::vector<Action> founding_actions();

// What anyone may know of a club.
Document listing_json(Asked& asked, const Tenancy& tenancy);
ClubSearch given_search(Asked& asked, bool listed_only);
std::vector<Parameter> search_parameters();

}  // namespace sekundant::club
