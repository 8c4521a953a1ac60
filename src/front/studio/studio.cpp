#include "front/studio/studio.h"

#include "club/state/links.h"
#include "front/site/api.h"
#include "front/site/mount.h"
#include "front/site/screens/all.h"
#include "front/site/site.h"
#include "front/studio/screens.h"

namespace sekundant::studio {
namespace {

const web::Routes& studio_routes(const club::Club& /*club*/) {
  static const web::Routes routes = [] {
    web::Routes made;
    for (const auto add : {add_home, web::add_rule_sets, add_opened_rules, web::add_practice,
                           add_opened_fights, web::add_tools, web::add_editor, web::add_builder,
                           web::add_enrolment, add_fighters, web::add_dice, add_verifier, web::add_guides})
      add(made);
    // Nothing waits in a queue here, and no players wait for rulings.
    made.remove_if([](const web::Route& route) {
      const std::string& path = route.endpoint.path;
      return path.starts_with("/tools/runs") || path.ends_with("/rulings");
    });
    web::add_api(made, {});
    return made;
  }();
  return routes;
}

// A phone's browser may close a page that takes much more.
web::Budget studio_budget() {
  constexpr web::Allowance allowance{2'000'000, std::int64_t{384} << 20};
  return {.usual = allowance,
          .advice = allowance,
          .member_bytes = std::int64_t{512} << 20,
          // A fragment is sent to no server. Browsers take longer ones still.
          .packed_question = 32'000};
}

club::Link owner_of(club::Club& club) {
  const std::vector<club::Link> keepers = club::keeper_links(club);
  return keepers.empty() ? club::issue_keeper_link(club).link : keepers.front();
}

}  // namespace

Reply respond(const Browser& browser, http::Request request) try {
  club::Club club(browser.club_file, browser.clock);
  const web::Route* route = studio_routes(club).match(request.method, request.path()).route;
  const bool changes = route != nullptr && route->lane == web::Lane::changing;
  web::SiteState site{{.address = browser.address,
                       .budget = studio_budget(),
                       .routes = studio_routes,
                       .owner = owner_of(club),
                       .on_progress = changes ? nullptr : browser.on_progress}};
  request.base = "#";
  http::Response response = web::respond(site, club, request);
  if (response.header("Content-Type").starts_with("text/html")) {
    response.body = web::with_paths(response.body, [](const std::string& path) {
      return path.starts_with("/assets/") ? path.substr(1) : "#" + path;
    });
  }
  const bool is_refused = response.status >= 400;
  return {std::move(response), changes && !is_refused};
} catch (const Problem& problem) {
  // The file is damaged, or is from a later version. It is left as it is.
  return {web::turn_away(409, problem.text, request, Language::en)};
}

}  // namespace sekundant::studio
