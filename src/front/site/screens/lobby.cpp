// The first page of a host's server: what Sekundant is, the ways to try it, and the clubs.
#include "base/text/message.h"
#include "club/hosting/address.h"
#include "front/site/screens/all.h"
#include "front/site/screens/club_list.h"
#include "front/site/screens/parts.h"

namespace sekundant::web {
namespace {

Html public_row(const club::Tenancy& one) {
  return list_row(one.path() + "/", one.listing.name.empty() ? one.address : one.listing.name,
                  excerpt(one.listing.about));
}

View lobby_view(Visit& visit) {
  View view{.description = message("hosting.what_it_is")};
  Html& body = view.body;
  body.add(el("h1 unseen", {visit.club_name()})).add(el("p motto", {view.description}));
  // A club's cookie is not sent here, so the script fills this from what the browser remembers.
  body.add(el("div panel", {el("h2", {message("hosting.your_clubs")})})
               .with("id", "own-clubs")
               .with("hidden", ""));
  body.add(el("p", {message("hosting.how_it_works")}))
      .add(el("p buttons centred", {link_to("/found", message("hosting.found"), "button")}));
  if (!visit.site.options.demo_links.empty())
    body.add(list_row("/c/" + std::string(club::demo_address) + "/", message("hosting.example"),
                      message("hosting.example_about"), {}, "way"));
  body.add(list_row("/practice", message("site.try_fight"), message("hosting.practice_about"), {}, "way"))
      .add(list_row("/builder", message("workshop.builder"), message("hosting.builder_about"), {}, "way"))
      .add(list_row("/bring", message("hosting.bring"), message("hosting.bring_about"), {}, "way"));
  if (!visit.profile.about.empty())
    body.add(section(message("hosting.from_host"), el("p lines", {visit.profile.about})));
  body.add(club_list(visit, "/", true, public_row));
  return view;
}

}  // namespace

void add_lobby(Routes& routes) { routes.page("/", lobby_view); }

}  // namespace sekundant::web
