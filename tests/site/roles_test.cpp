// Tries every route as a visitor, the wrong player, the right player and the keeper.
#include <algorithm>
#include <set>

#include "base/text/unicode.h"
#include "site/test_site.h"

namespace sekundant::test {
namespace {

// `owner` is Anna, who plays the character concerned; `player` is anyone with a link.
enum class Allowed : std::uint8_t { anyone, player, owner, keeper };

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

// Fight 1 waits for A's move, fight 2 for phrases and fight 3 for seals. Anna has made challenge 4 and is to
// answer challenge 5. Her character 7 is free, and she is ready for fight 5.
std::vector<RouteCase> route_cases(const std::string& run, const std::string& proof) {
  using enum Allowed;
  const std::string duel = pistol_duel();
  const std::string carried =
      Document(R"({"rules":"trg","seed":"s","fighter":[)" + brawler("X") + "," + brawler("Y") + "]}").json();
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
      {"POST /characters/{id}/moves", owner, "18", R"({"move":{"action":"test","ability":"wits"}})"},
      {"POST /rolls", keeper, "", R"({"who":"A","expression":"d6","purpose":"luck"})"},
      {"POST /practice", anyone, "", duel},
      {"POST /practice/odds", anyone, "", R"({"fight":)" + Document(duel).json() + "}"},
      {"POST /practice/moves", anyone, "",
       R"({"move":{"actor":"X","action":"rest"},"fight":)" + carried + "}"},
      {"POST /enter", anyone, "", R"({"link":"SECRET","replace":true})"},
      {"POST /leave", player},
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
           "/rolls/{id}/proof.json /club /healthz /robots.txt /openapi.json",
           ' '))
    cases.push_back({"GET " + std::string(path)});
  add_workshop_cases(cases, run);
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
}

std::vector<std::string> secrets_of(TestSite& site) {
  std::vector<std::string> secrets{site.keeper.secret, site.anna.secret, site.boris.secret};
  for (const club::SqlRow& row :
       site.club.database().query("SELECT secret FROM fights UNION SELECT signing_key FROM keys UNION SELECT "
                                  "secret FROM links UNION SELECT secret FROM sessions"))
    secrets.push_back(row[0].text());
  return secrets;
}

void try_route(TestSite& site, const web::Route& route, const RouteCase& one,
               const std::vector<std::string>& secrets) {
  const std::string path =
      replace_all(replace_all(route.endpoint.path, "{id}", one.part), "{name}", one.part);
  const Document input = parse_json(replace_all(one.input, "SECRET", site.anna.secret), path);
  const std::array guests{&site.visitor, &site.boris, &site.anna, &site.keeper};
  for (int role = 0; role < 4; ++role) {
    SCOPED_TRACE(route.method + " " + path + " as role " + std::to_string(role));
    club::Database& database = site.club.database();
    const auto changes = [&] { return database.value("SELECT total_changes()").whole(); };
    const std::int64_t before = changes();
    http::Response response;
    const auto send = [&] {
      response = route.method == "GET"
                     ? site.ask(*guests[role], path + "?" + as_form(input))
                     : site.ask(*guests[role], path, route.is_api() ? input.json() : as_form(input));
    };
    // Each try is undone, so that all meet the same club.
    route.lane == web::Lane::changing ? database.rehearse(send) : send();
    if (role >= static_cast<int>(one.allowed)) {
      EXPECT_TRUE(response.status == 200 || (response.status == 303 && !route.is_api()))
          << response.status << response.body;
    } else {
      EXPECT_EQ(response.status, role == 0 ? 401 : 403);
      EXPECT_EQ(changes(), before);
    }
    const bool is_backup = path.ends_with("/backup") && response.status == 200;
    const auto shown = std::ranges::count_if(
        secrets, [&](const std::string& secret) { return response.body.find(secret) != std::string::npos; });
    EXPECT_EQ(shown > 0, is_backup);
    EXPECT_FALSE(response.header("Content-Security-Policy").empty());
  }
}

TEST(SiteRoles, EveryRouteLetsInJustThoseWhoMay) {
  TestSite site;
  set_the_scene(site);
  const std::vector<std::string> secrets = secrets_of(site);
  const std::vector<RouteCase> cases = route_cases(site.state.runs.open(balance_form(), {}, {}).name,
                                                   site.api(site.visitor, "/rolls/1/proof").json());
  std::set<const RouteCase*> used;
  for (const web::Route& route : web::site_routes().all()) {
    const std::string name =
        route.method + " " + route.endpoint.path.substr(route.is_api() ? web::api_root.size() : 0);
    EXPECT_GT(std::ranges::count(cases, name, &RouteCase::route), 0) << name << " has no case in this test";
    for (const RouteCase& one : cases) {
      if (one.route != name) continue;
      used.insert(&one);
      try_route(site, route, one, secrets);
    }
  }
  EXPECT_EQ(used.size(), cases.size());
}

}  // namespace
}  // namespace sekundant::test
