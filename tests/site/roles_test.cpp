// Tries every route of a club and of a host as a visitor, the keeper of another club, the host, a newcomer,
// the wrong player, the right player and the keeper.
#include <algorithm>
#include <set>

#include "base/text/unicode.h"
#include "club/state/backup.h"
#include "club/state/invitations.h"
#include "front/site/frame/cookies.h"
#include "site/test_site.h"

namespace sekundant::test {
namespace {

// `owner` is Anna, who plays the character concerned; `player` is anyone with a link.
enum class Allowed : std::uint8_t { anyone, player, owner, keeper };

struct Role {
  std::string name;
  Guest guest;
  Allowed has = Allowed::anyone;
};

struct RouteCase {
  std::string route;  // Without /api/v1: it stands for the page and for the API route alike.
  Allowed allowed = Allowed::anyone;
  std::string part = "1";
  std::string input = "{}";
};

void add_workshop_cases(std::vector<RouteCase>& cases, const std::string& run) {
  using enum Allowed;
  const std::string duel = pistol_duel();
  const std::string draft = R"({"name":"mine","source":"fight:\n  draw"})";
  for (const std::string prefix : {"POST /", "POST /tools/"}) {
    cases.push_back({prefix + "balance", anyone, "", duel});
    cases.push_back({prefix + "sweep", anyone, "", pistol_duel(R"(,"vary":"distance=10,20")")});
    cases.push_back({prefix + "tune", anyone, "", pistol_duel(R"(,"vary":"distance=10,20","target":"50%")")});
    cases.push_back({prefix + "fit", anyone, "", R"({"max":12})"});
  }
  cases.insert(cases.end(),
               {{"GET /fights/{id}/chances", anyone, "2"},
                {"GET /tools"},
                {"POST /tools", anyone, "", R"({"to_step":"roll"})"},
                {"GET /tools/answer", anyone, "", pistol_duel(R"(,"tool":"balance")")},
                {"POST /tools/answer", anyone, "", pistol_duel(R"(,"tool":"balance")")},
                {"GET /practice/fight", anyone, "", duel},
                {"POST /practice/fight", anyone, "", duel},
                {"GET /practice/pad", anyone, "", duel},
                {"GET /practice/odds", anyone, "", duel},
                {"GET /tools/runs/{name}", anyone, run},
                {"POST /tools/runs/{name}/stop", anyone, run},
                {"GET /guides/{name}", anyone, "keeper"},
                {"GET /editor"},
                {"GET /new-rules"},
                {"GET /builder"},
                {"POST /builder"},
                {"POST /editor", anyone, "", draft},
                {"POST /check", anyone, "", draft},
                {"POST /editor/publish", keeper, "", draft},
                {"POST /advise", anyone, "", R"({"rules":"pool","fighter":[{"name":"X"},{"name":"Y"}]})"},
                {"GET /fights/{id}/advice", anyone, "4"},
                {"POST /advice", keeper, "", R"({"gives":false})"}});
}

// Application 1 is Anna's, and link 5 is the second keeper's.
void add_membership_cases(std::vector<RouteCase>& cases) {
  using enum Allowed;
  cases.insert(cases.end(),
               {{"GET /join"},
                {"POST /join", anyone, "", R"({"invitation":"INVITATION","name":"N"})"},
                {"POST /me/link", player},
                {"POST /me/saved", player, "", R"({"link":"OWN"})"},
                {"GET /applications", player},
                {"GET /applications/new", player},
                {"GET /applications/version", player},
                {"POST /applications", player, "", R"({"rules":"pool","fighter":[{"name":"New"}]})"},
                {"POST /applications/{id}/withdraw", owner},
                {"POST /applications/{id}/approve", keeper},
                {"POST /applications/{id}/return", keeper, "1", R"({"note":"No"})"},
                {"GET /invitations", keeper},
                {"POST /invitations", keeper},
                {"POST /invitations/{id}/revoke", keeper},
                {"GET /keepers", keeper},
                {"POST /keepers", keeper, "", R"({"name":"K"})"},
                {"POST /keepers/{id}/revoke", keeper, "5"},
                {"GET /start", keeper},
                {"POST /start", keeper, "", R"({"rules":"trg"})"},
                {"GET /backup", keeper},
                {"POST /restore", keeper, "", R"({"discard_newer":true})"},
                {"POST /club/delete", keeper, "", R"({"address":"ours"})"},
                {"POST /club/keep", keeper}});
}

// On these routes the host is the keeper.
void add_host_cases(std::vector<RouteCase>& cases) {
  using enum Allowed;
  cases.insert(cases.end(), {{"GET /found"},
                             {"GET /bring"},
                             {"GET /clubs"},
                             {"POST /clubs", anyone, "", R"({"name":"New","invitation":"INVITATION"})"},
                             {"POST /clubs/upload", anyone, "", R"({"invitation":"INVITATION"})"},
                             {"GET /host", keeper},
                             {"GET /host/clubs", keeper},
                             {"GET /host/clubs/{name}", keeper, "first"},
                             {"POST /host/clubs/{name}/remove", keeper, "second"},
                             {"POST /host/quotas", keeper},
                             {"POST /host/backup", keeper}});
  for (const std::string verb : {"suspend", "resume", "resize", "keeper"})
    cases.push_back({"POST /host/clubs/{name}/" + verb, keeper, "first"});
}

// Fight 1 waits for A's move, fight 2 for phrases and fight 3 for seals. Anna has made challenge 4 and is to
// answer challenge 5. Her character 7 is free, and she is ready for fight 5.
void add_practice_cases(std::vector<RouteCase>& cases) {
  using enum Allowed;
  const std::string duel = pistol_duel();
  const std::string carried =
      Document(R"({"rules":"trg","seed":"s","fighter":[)" + brawler("X") + "," + brawler("Y") + "]}").json();
  cases.insert(cases.end(),
               {
                   {"POST /practice", anyone, "", duel},
                   {"POST /practice/odds", anyone, "", R"({"fight":)" + Document(duel).json() + "}"},
                   {"POST /practice/pad", anyone, "", R"({"fight":)" + carried + "}"},
                   {"POST /practice/sheets", anyone, "", R"({"rules":"matrix","text":"Name: A"})"},
                   {"POST /practice/moves", anyone, "",
                    R"({"move":{"actor":"X","action":"rest"},"fight":)" + carried + "}"},
               });
}

std::vector<RouteCase> route_cases(const std::string& run, const std::string& proof) {
  using enum Allowed;
  const std::string duel = pistol_duel();
  const std::string encounter = R"({"rules":"pool","heroes":["X"],"monsters":[{"name":"Rat","count":1}]})";
  std::vector<RouteCase> cases{
      {"GET /rules/{name}", anyone, "trg"},
      {"GET /assets/{name}", anyone, "site.css"},
      {"GET /dice/chart", anyone, "", R"({"expression":"2d6"})"},
      {"POST /roll", anyone, "", R"({"expression":"2d6"})"},
      {"POST /dist", anyone, "", R"({"expression":"2d6"})"},
      {"POST /play", anyone, "", duel},
      {"POST /odds", anyone, "", duel},
      {"POST /simulate", anyone, "", pistol_duel(R"(,"fights":10)")},
      {"POST /verify", anyone, "", R"({"proof":)" + proof + "}"},
      {"GET /rules/{name}/template", anyone, "trg"},
      {"GET /rules/{name}/translation", anyone, "trg", R"({"to":"ru"})"},
      {"GET /rules/{name}/rulings", anyone, "trg"},
      {"POST /club/rules", keeper},
      {"GET /challenges/{id}/version"},
      {"POST /challenges/{id}/renew", owner, "4"},
      {"POST /rolls/{id}/throw", owner, "2", R"({"phrase":"p"})"},
      {"POST /rolls/{id}/reveal", keeper, "3"},
      {"POST /rolls", player, "", R"({"expression":"d6","purpose":"luck"})"},
      {"POST /characters/{id}/moves", owner, "18", R"({"move":{"action":"test","ability":"wits"}})"},
      {"POST /rolls", keeper, "", R"({"who":"A","expression":"d6","purpose":"luck"})"},
      {"POST /enter", anyone, "", R"({"link":"SECRET","replace":true})"},
      {"POST /leave", player, "", R"({"anyway":true})"},
      {"GET /me", player},
      {"GET /challenges/new", player},
      {"POST /challenges", owner, "", R"({"challenger":7,"opponent":10})"},
      {"POST /challenges/{id}/withdraw", owner, "4"},
      {"POST /challenges/{id}/accept", owner, "5"},
      {"POST /challenges/{id}/decline", owner, "5"},
      {"POST /fights/{id}/moves", owner, "1", R"({"move":{"actor":"A","action":"rest"}})"},
      {"POST /fights/{id}/moves", owner, "1", R"({"move":{"кто":"а","действие":"rest"}})"},
      {"POST /fights/{id}/moves", keeper, "1",
       R"({"move":{"action":"correct","target":"A","field":"health","value":9,"reason":"r"}})"},
      {"POST /fights/{id}/standing-answer", owner, "1", R"({"move":{"actor":"A","action":"dodge"}})"},
      {"POST /fights/{id}/order", owner, "1", R"({"move":{"actor":"A","action":"rest"}})"},
      {"POST /fights/{id}/phrases", owner, "2", R"({"fighter":"C","phrase":"p"})"},
      {"POST /fights/{id}/withdraw", owner, "5", R"({"fighter":"O"})"},
      {"POST /fights/{id}/seals", owner, "3", R"({"fighter":"E","seal":")" + std::string(64, 'a') + "\"}"},
      {"POST /rolls", owner, "", R"({"character":1,"expression":"d6","purpose":"luck"})"},
      {"POST /fights/{id}/start", keeper, "2", R"({"phrase":"p"})"},
      {"POST /fights/{id}/tactics", keeper},
      {"POST /fights/{id}/join", keeper, "1", R"({"fighter":[{"name":"K"}]})"},
      {"POST /fights/{id}/abandon", keeper, "1", R"({"reason":"r"})"},
      {"POST /fights", keeper, "", duel},
      {"POST /characters", keeper, "", duel},
      {"POST /roster", keeper, "",
       R"({"rules":"hussar-pistol","text":"name,rank,commissioned\nZ,cornet,2020-01"})"},
      {"POST /characters/{id}", keeper, "7", R"({"sheet":{"rank":"colonel"}})"},
      {"POST /characters/{id}/treatment", keeper, "11"},
      {"POST /events", keeper, "", R"({"rules":"clans","move":{"action":"king_dies","clan":"Blue"}})"},
      {"POST /characters/{id}/status", keeper, "7", R"({"status":"retired"})"},
      {"POST /rules/{name}/rulings", keeper, "trg", R"({"text":"No biting."})"},
      {"POST /club", keeper, "", R"({"name":"Ours"})"},
      {"POST /backup", keeper},
      {"GET /bestiary", keeper, "", R"({"rules":"pool"})"},
      {"POST /bestiary", keeper, "", R"({"rules":"pool","fighter":[{"name":"Bat"}]})"},
      {"POST /bestiary/roster", keeper, "", R"({"rules":"pool","text":"name,dice\nBat,2"})"},
      {"POST /bestiary/remove", keeper, "", R"({"rules":"pool","name":"Rat"})"},
      {"POST /club/odds", keeper, "", R"({"rules":"pool","fighter":[{"name":"X"},{"name":"Rat"}]})"},
      {"POST /encounters/new", keeper, "", encounter},
      {"POST /encounters", keeper, "", encounter},
      {"POST /links", keeper, "", R"({"name":"N","characters":[1]})"},
      {"POST /links/{id}", keeper, "2", R"({"characters":[2]})"},
      {"POST /links/{id}/revoke", keeper, "2"},
      {"GET /links/{id}", keeper, "2"}};
  for (const std::string path :
       {"/fights/new", "/encounters/new", "/characters/new", "/keeper", "/audit", "/links"})
    cases.push_back({"GET " + path, keeper});
  for (const std::string_view path : split(
           "/ /version /feed /restores /enter /fights /fights/{id} /fights/{id}/moves "
           "/fights/{id}/proof.json "
           "/fights/{id}/proof "
           "/fights/{id}/version /challenges /challenges/{id} /characters /characters/{id} "
           "/characters/{id}/history /standings /rules /practice /dice /rolls /rolls/{id} /rolls/{id}/proof "
           "/rolls/{id}/proof.json /club /bots /healthz /robots.txt /openapi.json",
           ' '))
    cases.push_back({"GET " + std::string(path)});
  add_workshop_cases(cases, run);
  add_practice_cases(cases);
  add_membership_cases(cases);
  add_host_cases(cases);
  return cases;
}

std::string as_form(const Document& value, const std::string& name = {}) {
  if (value.is_scalar()) return http::percent_encoded(name) + "=" + http::percent_encoded(value.text()) + "&";
  const std::string prefix = name.empty() ? "" : name + ".";
  std::string form;
  for (const auto& [key, inner] : value.members()) form += as_form(inner, prefix + key);
  for (int index = 0; const Document& item : value.items())
    form += as_form(item, prefix + std::to_string(index++));
  return form;
}

void set_the_scene(TestSite& site) {
  site.start_fight(site.enrol_pair("trg", brawler("A"), brawler("B")));
  site.open_fight(site.enrol_pair("hussar-pistol", officer("C"), officer("D")));
  site.open_fight(site.enrol_pair("hussar-pistol", officer("E"), officer("F")), R"(,"sealed":true)");
  site.enrol_pair("hussar-pistol", officer("G"), officer("H"));
  site.enrol_pair("hussar-pistol", officer("I"), officer("J"));
  site.enrol_pair("trg", brawler("K"), brawler("L"));
  site.api(site.anna, "/challenges", R"({"challenger":7,"opponent":8})");
  site.api(site.boris, "/challenges", R"({"challenger":10,"opponent":9})");
  site.start_fight(site.enrol_pair("pool", R"({"name":"M"})", R"({"name":"N"})"));
  site.api(site.anna,
           site.open_fight(site.enrol_pair("pool", R"({"name":"O"})", R"({"name":"P"})")) + "/phrases",
           R"({"fighter":"O","phrase":"p"})");
  site.api(
      site.keeper, "/characters",
      R"({"rules":"clans","fighter":[{"name":"O","clan":"Blue","health":9,"strength":1,"defence":1,"damage":4}]})");
  site.enrol_pair("party", R"({"name":"Q","health":9})", R"({"name":"R","health":9})");
  site.api(site.keeper, "/bestiary", R"({"rules":"pool","fighter":[{"name":"Rat"}]})");
  site.api(site.anna, "/rolls", R"({"character":1,"expression":"d6","purpose":"luck"})");
  site.api(site.anna, "/rolls", R"({"character":1,"expression":"d6","purpose":"later","wait":true})");
  site.api(site.anna, "/rolls", R"({"character":1,"expression":"d6","purpose":"unseen","hidden":true})");
}

std::vector<std::string> secrets_of(TestSite& site) {
  std::vector<std::string> secrets{site.keeper.secret, site.anna.secret, site.boris.secret};
  for (const club::SqlRow& row :
       site.club.database().query("SELECT secret FROM fights UNION SELECT signing_key FROM keys UNION SELECT "
                                  "secret FROM links UNION SELECT secret FROM sessions"))
    secrets.push_back(row[0].text());
  return secrets;
}

// A club of a host, with all who may come to either.
struct Scene {
  Scene() {
    site.club.use().tenancy = club::Tenancy{1, "ours"};
    lobby.club.use().tenancy = club::Tenancy();
    set_the_scene(site);
    for (TestSite* one : {&site, &lobby}) one->api(one->keeper, "/invitations", R"({"uses":99})");
    newcomer = site.sign_in(
        club::join_club(site.club, club::invitations(site.club).front().secret, "Newcomer").secret);
    site.api(site.keeper, "/keepers", R"({"name":"Second"})");
    site.api(site.anna, "/applications", R"({"rules":"pool","fighter":[{"name":"Sent"}]})");
    for (const std::string name : {"first", "second"})
      lobby.api(lobby.keeper, "/clubs", R"({"name":")" + name + "\"}");
    secrets = secrets_of(site);
    for (const std::string& secret : secrets_of(lobby)) secrets.push_back(secret);
    std::erase(secrets, "");
  }

  // A stranger may put his own session under the name of this club's cookie.
  static Guest stranger_at(TestSite& place, Guest guest) {
    guest.session = web::session_cookie_name(place.club) + guest.session.substr(guest.session.find('='));
    return guest;
  }

  std::vector<Role> roles_at(TestSite& place) {
    using enum Allowed;
    std::vector<Role> roles{{"a visitor"}, {"the keeper of another club", stranger_at(place, other.keeper)}};
    if (&place == &lobby) {
      roles.insert(roles.end(),
                   {{"a player", stranger_at(lobby, site.anna)}, {"the host", lobby.keeper, keeper}});
    } else {
      roles.insert(roles.end(), {{"the host", stranger_at(site, lobby.keeper)},
                                 {"a newcomer", newcomer, player},
                                 {"another player", site.boris, player},
                                 {"the player", site.anna, owner},
                                 {"the keeper", site.keeper, keeper}});
    }
    return roles;
  }

  TestSite site;
  TestSite other;
  TestSite lobby;
  Guest newcomer;
  std::vector<std::string> secrets;
};

http::Response send_case(TestSite& site, const web::Route& route, const RouteCase& one, const Guest& guest) {
  const std::string path =
      replace_all(replace_all(route.endpoint.path, "{id}", one.part), "{name}", one.part);
  const std::string json =
      replace_all(replace_all(replace_all(one.input, "SECRET", site.keeper.secret), "OWN", guest.secret),
                  "INVITATION", club::invitations(site.club).front().secret);
  const Document input = parse_json(json, path);
  if (route.endpoint.takes_upload) {
    TestSite elsewhere;
    return site.upload(guest, path, club::download_of(site.club.is_lobby() ? elsewhere.club : site.club),
                       input);
  }
  if (route.method == "GET") return site.ask(guest, path + "?" + as_form(input));
  return site.ask(guest, path, route.is_api() ? input.json() : as_form(input));
}

void try_route(Scene& scene, TestSite& site, const web::Route& route, const RouteCase& one) {
  for (const Role& role : scene.roles_at(site)) {
    SCOPED_TRACE(route.method + " " + route.endpoint.path + " as " + role.name);
    club::Database& database = site.club.database();
    const auto changes = [&] { return database.value("SELECT total_changes()").whole(); };
    const std::int64_t before = changes();
    http::Response response;
    const auto send = [&] { response = send_case(site, route, one, role.guest); };
    // Each try is undone, so that all meet the same club.
    route.lane == web::Lane::changing ? database.rehearse(send) : send();
    // The API tells a bot that its link does not work, even where it needs none.
    const bool has_wrong_link = route.is_api() && role.has == Allowed::anyone && !role.guest.secret.empty();
    if (role.has >= one.allowed && !has_wrong_link) {
      EXPECT_TRUE(response.status == 200 || (response.status == 303 && !route.is_api()))
          << response.status << response.body;
    } else {
      EXPECT_EQ(response.status, role.has == Allowed::anyone ? 401 : 403);
      EXPECT_EQ(changes(), before);
    }
    const bool is_backup = response.header("Content-Type") == "application/vnd.sqlite3";
    const auto shown = std::ranges::count_if(scene.secrets, [&](const std::string& secret) {
      return response.body.find(secret) != std::string::npos;
    });
    EXPECT_EQ(shown > 0, is_backup);
    EXPECT_FALSE(response.header("Content-Security-Policy").empty());
  }
}

std::string name_of(const web::Route& route) {
  return route.method + " " + route.endpoint.path.substr(route.is_api() ? web::api_root.size() : 0);
}

TEST(SiteRoles, EveryRouteLetsInJustThoseWhoMay) {
  Scene scene;
  std::set<std::size_t> used;
  std::size_t count = 0;
  for (TestSite* site : {&scene.lobby, &scene.site}) {
    const std::vector<RouteCase> cases = route_cases(site->state.runs.open(balance_form(), {}, {}).name,
                                                     scene.site.api({}, "/rolls/1/proof").json());
    count = cases.size();
    // A restore cannot be undone.
    std::vector<web::Route> routes = web::served_routes(site->club).all();
    std::ranges::stable_sort(routes, {}, [](const web::Route& route) { return route.endpoint.takes_upload; });
    for (const web::Route& route : routes) {
      EXPECT_GT(std::ranges::count(cases, name_of(route), &RouteCase::route), 0)
          << name_of(route) << " has no case in this test";
      for (std::size_t index = 0; index < count; ++index) {
        if (cases[index].route != name_of(route)) continue;
        used.insert(index);
        try_route(scene, *site, route, cases[index]);
      }
    }
  }
  EXPECT_EQ(used.size(), count);
}

// The routes that do not refuse him with that status, each once.
std::set<std::string> routes_open_to(TestSite& site, const Guest& guest, int refusal) {
  std::set<std::string> open;
  for (const web::Route& route : web::site_routes().all()) {
    site.club.database().rehearse([&] {
      const std::string path = replace_all(replace_all(route.endpoint.path, "{id}", "9"), "{name}", "trg");
      // The input is spoilt, so that a route that lets him in does nothing.
      const auto body = route.method == "GET" ? std::nullopt : std::optional<std::string>("%FF=1");
      if (site.ask(guest, path, body).status != refusal) open.insert(name_of(route));
    });
  }
  return open;
}

TEST(SiteRoles, AClosedClubLeavesOpenOnlyTheWaysInAndOut) {
  Scene scene;
  TestSite& site = scene.site;
  std::set<std::string> open{"GET /assets/{name}", "GET /guides/{name}", "GET /healthz", "GET /robots.txt",
                             "GET /openapi.json",  "GET /enter",         "POST /enter"};
  const auto with = [&](std::set<std::string> more) {
    more.insert(open.begin(), open.end());
    return more;
  };
  site.api(site.keeper, "/club", R"({"visibility":"members"})");
  EXPECT_EQ(routes_open_to(site, site.visitor, 401), with({"GET /join", "POST /join"}));
  open = with({"POST /leave", "GET /me", "POST /me/link", "POST /me/saved"});
  EXPECT_EQ(routes_open_to(site, scene.newcomer, 403),
            with({"GET /", "GET /join", "POST /join", "GET /applications", "GET /applications/new",
                  "GET /applications/version", "POST /applications", "POST /applications/{id}/withdraw"}));
  EXPECT_EQ(site.ask(scene.newcomer, "/").header("Location"), "/applications");
  EXPECT_EQ(site.ask(site.boris, "/fights/1").status, 200);

  site.club.use().tenancy->suspension = "";
  EXPECT_EQ(routes_open_to(site, site.boris, 403), open);
  EXPECT_EQ(routes_open_to(site, site.keeper, 403),
            with({"GET /backup", "POST /backup", "POST /club/delete", "POST /club/keep",
                  "POST /links/{id}/revoke", "POST /keepers/{id}/revoke", "POST /invitations/{id}/revoke"}));
}

}  // namespace
}  // namespace sekundant::test
