// The first page of a host's server: what Sekundant is, the ways to try it, and the clubs.
#include "base/text/message.h"
#include "club/hosting/address.h"
#include "front/site/screens/all.h"
#include "front/site/screens/club_list.h"
#include "front/site/screens/parts.h"

namespace sekundant::web {
namespace {

Html public_row(const club::Tenancy& one) {
  return list_row(one.path() + "/", listed_name(one), excerpt(one.listing.about));
}

// The host's words say how to reach him. They are his own, on his own server.
Html with_links(std::string_view text) {
  Html parts;
  for (std::size_t at = text.find("https://"); at != text.npos; at = text.find("https://")) {
    const std::string_view word = text.substr(at, text.find_first_of(" \n", at) - at);
    const std::string address(word.substr(0, word.find_last_not_of(".,;!?)") + 1));
    parts.add(Text(text.substr(0, at))).add(link_to(address, address));
    text.remove_prefix(at + address.size());
  }
  return parts.add(Text(text));
}

View lobby_view(Visit& visit) {
  View view{.description = message("hosting.what_it_is")};
  Html& body = view.body;
  body.add(el("h1 unseen", {visit.club_name()})).add(el("p motto", {view.description}));
  body.add(own_clubs_panel());
  body.add(el("p", {message("hosting.how_it_works")}))
      .add(el("p buttons centred", {link_to("/found", message("hosting.found"), "button")}));
  if (!visit.site.options.demo_links.empty())
    body.add(arrow_row("/c/" + std::string(club::demo_address) + "/", message("hosting.example"),
                       message("hosting.example_about")));
  body.add(arrow_row("/practice", message("site.try_fight"), message("hosting.practice_about")))
      .add(arrow_row("/builder", message("workshop.builder"), message("hosting.builder_about")))
      .add(arrow_row("/bring", message("hosting.bring"), message("hosting.bring_about")));
  if (!visit.profile.about.empty())
    body.add(section(message("hosting.from_host"), el("p lines", {with_links(visit.profile.about)})));
  body.add(club_list(visit, "/", true, public_row));
  return view;
}

}  // namespace

void add_lobby(Routes& routes) { routes.page("/", lobby_view); }

}  // namespace sekundant::web
