#include "club/actions/founding.h"

#include "base/text/message.h"
#include "club/actions/given.h"
#include "club/hosting/club_files.h"
#include "club/state/profile.h"

namespace sekundant::club {
namespace {

// What a founder may give of the profile besides the name.
constexpr std::array founding_keys{"about", "language", "forum", "time_zone", "visibility", "rules"};

// `fill` is given the new club, which nobody else can see yet.
Answer found_with(Asked& asked, const std::function<void(Club&)>& fill) {
  Club& lobby = asked.club;
  const std::string origin = asked.front_end().address();
  const bool needs_invitation = !asked.asker.is_keeper() && !is_founding_open(lobby);
  const std::string keeper = asked.has("keeper") ? asked.name_in("keeper") : "";
  IssuedLink issued;
  std::string key;
  const NewClub new_club{asked.has("address") ? asked.text("address") : "",
                         needs_invitation ? std::optional(asked.text("invitation")) : std::nullopt, origin};
  const Tenancy tenancy = admit_club(lobby, new_club, [&](const std::string& path) {
    Club club(
        path, [&] { return lobby.now(); }, IfEmpty::begin,
        {Tenancy{.id = Tenancy::pending_id, .quotas = quotas(lobby)}, std::nullopt, lobby.use().give_up_at});
    fill(club);
    club.transaction([&] {
      issued = add_keeper(club, keeper);
      note_saved(club, issued.link.id, false);
    });
    key = club.public_key();
  });
  Document json = listing_json(asked, tenancy);
  return {{json.set("key", key)
               .set("link", link_address(json["url"].text(), issued.secret))
               .set("secret", issued.secret)}};
}

Answer found_anew(Asked& asked) {
  Document profile = Document::table({{"visibility", id_of(Visibility::listed)}});
  for (const char* key : founding_keys) {
    if (asked.has(key)) profile.set(key, asked.value(key));
  }
  profile.set("name", asked.name_in("name"));
  return found_with(asked, [&](Club& club) { change_profile(club, profile); });
}

Answer bring_backup(Asked& asked) {
  const Upload upload = given_upload(asked);
  return found_with(asked, [&](Club& club) { fill_from_upload(club, upload); });
}

Answer list_public_clubs(Asked& asked) {
  return {{ops::listed("clubs", search_clubs(asked.club, given_search(asked, true)),
                       [&](const Tenancy& one) { return listing_json(asked, one); })}};
}

}  // namespace

Document listing_json(Asked& asked, const Tenancy& tenancy) {
  return Document::table({{"address", tenancy.address},
                          {"url", asked.front_end().address() + tenancy.path()},
                          {"name", tenancy.listing.name},
                          {"about", tenancy.listing.about}});
}

ClubSearch given_search(Asked& asked, bool listed_only) {
  return {listed_only, asked.text("search"), asked.whole("page").value_or(1),
          std::min<std::int64_t>(asked.front_end().limits().listed, INT32_MAX)};
}

std::vector<Parameter> search_parameters() {
  return {{"search", Type::text, message("hosting.search")},
          Parameter("page", Type::whole, "From 1").between(1, 1'000'000).api_only()};
}

std::vector<Action> founding_actions() {
  const Parameter address("address", Type::text, "The word after /c/. With none, it is made from the name");
  const Parameter invitation("invitation", Type::text, "The host's, unless founding is open");
  const Parameter keeper("keeper", Type::text, "The founder's name, for the audit");
  std::vector<Parameter> founding{Parameter("name", Type::text, "The club's").required(), address, invitation,
                                  keeper};
  for (const char* key : founding_keys) founding.push_back(*action_at("POST /club").signature.find(key));
  return {
      {{.route = "GET /clubs",
        .summary = "The listed clubs, those used last first",
        .parameters = search_parameters(),
        .returns = "HostedClubList"},
       list_public_clubs},
      {{.route = "POST /clubs",
        .summary = "Found a club",
        .cost = Cost::changing,
        .parameters = founding,
        .returns = "Founding"},
       found_anew},
      {{.route = "POST /clubs/upload",
        .summary = "Bring a club, by its backup",
        .cost = Cost::odds,
        .parameters = {upload_parameter(), address, invitation, keeper},
        .returns = "Founding"},
       bring_backup},
  };
}

}  // namespace sekundant::club
