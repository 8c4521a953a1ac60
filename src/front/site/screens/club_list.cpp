#include "front/site/screens/club_list.h"

#include <algorithm>

#include "base/text/message.h"
#include "club/hosting/registry.h"
#include "front/site/screens/parts.h"

namespace sekundant::web {

const std::string& listed_name(const club::Tenancy& tenancy) {
  return tenancy.listing.name.empty() ? tenancy.address : tenancy.listing.name;
}

Html own_clubs_panel() {
  return el("div panel", {el("h2", {message("hosting.your_clubs")})})
      .with("id", "own-clubs")
      .with("hidden", "");
}

Html club_list(Visit& visit, const std::string& path, bool listed_only,
               const std::function<Html(const club::Tenancy&)>& row) {
  // Fewer are seen at a glance.
  constexpr std::size_t worth_a_search = 8;
  const club::ClubSearch search{
      listed_only, visit.text("search"),
      std::clamp<std::int64_t>(visit.maybe_whole("page").value_or(1), 1, INT32_MAX)};
  const std::vector<club::Tenancy> found = club::search_clubs(visit.club, search);
  Html list;
  if (found.size() >= worth_a_search || visit.has("search") || search.page > 1) {
    Form form(visit, path + "#clubs", Document::table({{"search", search.words}}));
    list.add(form.finish_as_query({form.text("search", message("hosting.search")),
                                   button(message("hosting.find"), "second")})
                 .with("class", "inline"));
    if (found.empty()) list.add(quiet(message("hosting.none_found")));
  }
  for (const club::Tenancy& one : found) list.add(row(one));
  if (std::ssize(found) == search.per_page) {
    list.add(centred_button(path + "?search=" + http::percent_encoded(search.words) +
                                "&page=" + std::to_string(search.page + 1) + "#clubs",
                            message("hosting.more_clubs"), "button second"));
  }
  return section(message("hosting.clubs"), std::move(list), "clubs");
}

}  // namespace sekundant::web
