// What the site promises besides who may do what.
#include <gmock/gmock.h>

#include <filesystem>

#include "engine/language/compile.h"
#include "front/site/demo.h"
#include "site/test_site.h"

namespace sekundant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

// What follows each `opening` in the text, up to a quote.
std::vector<std::string> quoted_after(const std::string& text, const std::string& opening) {
  std::vector<std::string> found;
  for (std::size_t at = text.find(opening); at != text.npos; at = text.find(opening, at)) {
    at += opening.size();
    found.push_back(text.substr(at, text.find('"', at) - at));
  }
  return found;
}

TEST(Site, AFormNeedsItsTokenAndOurOwnOrigin) {
  TestSite site;
  EXPECT_EQ(site.ask({"", site.keeper.session, "guess"}, "/club", "name=X").status, 403);
  http::Request request{"POST",
                        "/club",
                        {{"host", "club.test"}, {"cookie", site.keeper.session}},
                        "name=X&_token=" + site.keeper.token};
  for (const auto& [origin, status] :
       {std::pair("http://other.test", 403), std::pair("null", 403), std::pair("http://club.test", 303)}) {
    request.headers["origin"] = origin;
    EXPECT_EQ(web::respond(site.state, site.club, request).status, status) << origin;
  }
  request.target = "/api/v1/club";
  EXPECT_EQ(web::respond(site.state, site.club, request).status, 401) << "The API takes no cookie.";
}

TEST(Site, ALinkIsStoredHashedAndEndsWithItsSessions) {
  TestSite site;
  site.enrol_pair("trg", brawler("A"), brawler("B"));
  EXPECT_THAT(site.ask(site.keeper, "/backup", "").body, Not(HasSubstr(site.anna.secret)));
  for (int more = 1; more < club::most_sessions; ++more) site.sign_in(site.boris.secret);
  EXPECT_EQ(site.ask(site.boris, "/challenges/new").status, 200);
  site.sign_in(site.boris.secret);
  EXPECT_EQ(site.ask(site.boris, "/challenges/new").status, 401);

  site.api(site.keeper, "/links/2/revoke", "{}");
  EXPECT_EQ(site.ask(site.anna, "/challenges/new").status, 401);
  EXPECT_EQ(site.ask(site.anna, "/api/v1/me").status, 401);
  const Document fresh = run_cli({"club", "link", "--club", site.scratch.path("club.db"), "--json"}).json();
  EXPECT_EQ(site.ask(site.keeper, "/keeper").status, 401);
  EXPECT_EQ(site.ask(site.sign_in(fresh["secret"].text()), "/keeper").status, 200);
}

TEST(Site, UsersTextStaysText) {
  TestSite site;
  const std::string nasty = "\"><x-bad>";
  const std::string json = Document(nasty).json();
  site.api(site.keeper, "/club", R"({"name":)" + json + R"(,"about":)" + json + "}");
  const std::string fight = site.start_fight(site.enrol_pair("trg", brawler(nasty), brawler("B")),
                                             R"(,"words":)" + json + R"(,"second":)" + json);
  site.api(site.anna, fight + "/moves",
           R"({"move":{"action":"rest","actor":)" + json + R"(,"description":)" + json + "}}");
  for (const std::string& path : {fight,
                                  fight + "/moves",
                                  {"/"},
                                  {"/characters/1"},
                                  {"/challenges/1"},
                                  {"/keeper"},
                                  {"/links"},
                                  "/dice?expression=" + http::percent_encoded(nasty)}) {
    const std::string page = site.ask(site.keeper, path).body;
    EXPECT_THAT(page, HasSubstr("&lt;x-bad&gt;")) << path;
    EXPECT_THAT(page, Not(HasSubstr("<x-bad"))) << path;
  }
}

TEST(Site, ASecretMoveShowsNowhereUntilAllAreIn) {
  TestSite site;
  const std::string fight = site.start_fight(site.enrol_pair("matrix", R"({"name":"A"})", R"({"name":"B"})"));
  const Document legal = site.api(site.visitor, fight)["legal_moves"].at(0);
  const auto move_by = [&](const std::string& actor) {
    Document move = legal["arguments"].at(0);
    return Document::table({{"move", move.set("actor", actor)
                                         .set("action", legal["action"])
                                         .set("description", "whisper of " + actor)}})
        .json();
  };
  site.api(site.anna, fight + "/moves", move_by("A"));
  for (const Guest& guest : {site.visitor, site.boris, site.keeper}) {
    for (const std::string& path :
         {fight, fight + "/moves", fight + "/proof.json", "/api/v1" + fight, {"/keeper"}}) {
      const std::string shown = site.ask(guest, path).body;
      EXPECT_THAT(shown, Not(HasSubstr("whisper"))) << path;
    }
  }
  EXPECT_THAT(site.api(site.visitor, fight + "/proof")["entries"].json(),
              Not(HasSubstr(legal["action"].text())));
  site.api(site.boris, fight + "/moves", move_by("B"));
  EXPECT_THAT(site.ask(site.visitor, fight).body, HasSubstr("whisper of A"));
}

TEST(Site, AChallengeCannotBendTheClubsRulings) {
  TestSite site;
  site.enrol_pair("hussar-pistol", officer("A"), officer("B"));
  site.api(site.keeper, "/rules/hussar-pistol/rulings", R"({"settings":{"distance":30}})");
  for (const std::string settings : {R"({"cooldown_days":0})", R"({"distance":5})"})
    EXPECT_EQ(site.ask(site.anna, "/api/v1/challenges",
                       R"({"challenger":1,"opponent":2,"settings":)" + settings + "}")
                  .status,
              409);
  const Document fight = site.api(site.visitor, site.start_fight(1, R"(,"settings":{"kind":"one_shot"})"));
  EXPECT_EQ(fight["settings"]["distance"].text(), "30");
  EXPECT_EQ(fight["settings"]["kind"].text(), "one_shot");
}

TEST(Site, AChallengeFormProposesAnotherPlayersCharacter) {
  TestSite site;
  site.enrol_pair("hussar-pistol", officer("A"), officer("B"));
  site.enrol_pair("hussar-pistol", officer("C"), officer("D"));
  const auto proposed = [&](const Guest& guest, const std::string& query) {
    const std::string page = site.ask(guest, "/challenges/new" + query).body;
    std::string names;
    const std::string mark = " selected=\"\">";
    for (std::size_t at = page.find(mark); names.size() < 2; at = page.find(mark, at + 1))
      names += page.at(at + mark.size());
    return names;
  };
  EXPECT_EQ(proposed(site.keeper, ""), "AB");
  EXPECT_EQ(proposed(site.keeper, "?opponent=1"), "BA");
  EXPECT_EQ(proposed(site.anna, "?challenger=3&opponent="), "CB");
  EXPECT_EQ(proposed(site.boris, "?opponent=3"), "BC");
}

TEST(Site, AMoveSentTwiceIsMadeOnceAndTheCachedPageFollows) {
  TestSite site;
  const std::string fight = site.start_fight(site.enrol_pair("trg", brawler("A"), brawler("B")));
  EXPECT_THAT(site.ask(site.visitor, fight).body, Not(HasSubstr("stops for breath")));
  for (int time = 0; time < 2; ++time)
    EXPECT_EQ(site.ask(site.anna, fight + "/moves", "move.actor=A&move.action=rest&seen=3&request=r").status,
              303);
  EXPECT_EQ(site.api(site.visitor, fight + "/version")["version"].text(), "4");
  EXPECT_THAT(site.ask(site.visitor, fight).body, HasSubstr("stops for breath"));
}

TEST(Site, TheChartRunsFromTheOddsToTheOutcome) {
  TestSite site;
  const std::string veteran = R"({"name":"B","rank":"general","commissioned":"2025-01"})";
  const std::string fight = site.start_fight(site.enrol_pair("hussar-pistol", officer("A"), veteran),
                                             R"(,"settings":{"kind":"to_death"})");
  const Document odds = site.api(site.visitor, "/odds",
                                 R"({"rules":"hussar-pistol","settings":{"kind":"to_death"},"fighter":[)" +
                                     officer("A") + "," + veteran + "]}");
  const std::vector<Document> points = site.api(site.visitor, fight + "/chances")["points"].items();
  ASSERT_GT(points.size(), 3U);
  EXPECT_NEAR(std::stod(points.front()["win"]["A"].text()), std::stod(odds["win"]["A"].text()), 1e-9);
  EXPECT_NEAR(std::stod(points.back()["win"][site.api(site.visitor, fight)["winner"].text()].text()), 1,
              1e-9);
}

TEST(Site, TheChartAndTheAdviceLinkBackToTheirFight) {
  TestSite site;
  const std::string fight = site.start_fight(site.enrol_pair("pool", R"({"name":"M"})", R"({"name":"N"})"));
  for (const std::string part : {"/chances", "/advice"}) {
    EXPECT_THAT(site.ask(site.visitor, fight + part).body, HasSubstr(">M — N</a>")) << part;
    EXPECT_EQ(site.ask(site.visitor, "/fights/99" + part).status, 404) << part;
  }
}

TEST(Site, PlayGivesWhatTheCommandGivesAndReadsNoFile) {
  TestSite site;
  const std::string path = project_path("examples/trg.toml");
  Document fight = parse_document(content_of(path), path);
  EXPECT_EQ(site.api(site.visitor, "/play", fight.set("seed", "s").json()),
            run_cli({"play", path, "--seed", "s", "--json", "--lang", "en"}).json());
  EXPECT_EQ(site.ask(site.visitor, "/api/v1/play",
                     fight.set("rules", project_path("rules/trg.rules").string()).json())
                .status,
            400);
  for (const std::string body :
       {"", "[]", "{", R"({"expression":["d6"]})", R"({"expression":"d6","expresion":1})"})
    EXPECT_EQ(site.ask(site.visitor, "/api/v1/roll", body).status, 400) << body;
}

TEST(Site, EveryRuleSetHasItsPagesAndAPrefilledPractice) {
  TestSite site;
  for (const std::string& name : shipped_rule_names()) {
    for (const std::string& path :
         {"/rules/" + name, "/characters/new?rules=" + name, "/fights/new?rules=" + name})
      EXPECT_EQ(site.ask(site.keeper, path).status, 200) << path;
    EXPECT_THAT(site.ask(site.visitor, "/practice?rules=" + name).body,
                Not(HasSubstr(R"(value="" name="fighter.0.name")")))
        << name;
  }
}

TEST(Site, TheDescriptionHasEveryApiRouteAndEverySchemaThatItNames) {
  TestSite site;
  const Document description = site.api(site.visitor, "/openapi.json");
  for (const web::Route& route : web::site_routes().all()) {
    const Document& operation =
        description["paths"][route.endpoint.path][route.method == "GET" ? "get" : "post"];
    EXPECT_EQ(operation["summary"].text().empty(), !route.is_api()) << route.endpoint.path;
  }
  for (const std::string& name : quoted_after(description.json(), "#/components/schemas/"))
    EXPECT_TRUE(description["components"]["schemas"][name].is_table()) << name;
}

TEST(Publish, TheDemoBecomesFilesWhoseLinksAllLeadToFiles) {
  const Scratch scratch;
  web::make_demo(scratch.path("demo.db"), test_time, Language::uk);
  run_cli({"publish", scratch.path("out"), "--club", scratch.path("demo.db"), "--lang", "uk", "--json"})
      .json();
  EXPECT_THAT(content_of(scratch.path("out/fights/1/index.html")),
              testing::AllOf(HasSubstr("Протокол"), HasSubstr("<svg")));
  EXPECT_EQ(run_cli({"verify", scratch.path("out/fights/1/proof.json")}).status, 0);
  for (const auto& file : std::filesystem::recursive_directory_iterator(scratch.path("out"))) {
    if (file.path().extension() != ".html") continue;
    const std::string page = content_of(file.path());
    EXPECT_THAT(page, Not(HasSubstr("<form"))) << file.path();
    for (const std::string& link : quoted_after(page, " href=\""))
      EXPECT_TRUE(exists(file.path().parent_path() / link.substr(0, link.find_first_of("?#"))))
          << link << " in " << file.path();
  }
}

TEST(Publish, DrawsAFightAgainOnlyIfItOrTheSiteHasChanged) {
  const Scratch scratch;
  const std::string club = scratch.path("demo.db");
  web::make_demo(club, test_time, Language::en);
  const auto publish = [&](const std::string& language) {
    return run_cli({"publish", scratch.path("out"), "--club", club, "--lang", language, "--json"})
        .json()["files"]
        .text();
  };
  const std::string running = run_cli({"fight", "list", "--unfinished", "--club", club, "--json"})
                                  .json()["fights"]
                                  .at(0)["id"]
                                  .text();
  const std::string finished_page = "out/fights/1/index.html";
  const std::string running_page = "out/fights/" + running + "/index.html";
  const std::string files = publish("en");
  scratch.write(finished_page, "as it was left");
  scratch.write(running_page, "as it was left");
  std::filesystem::remove(scratch.path("out/fights/1/proof.json"));
  ASSERT_EQ(run_cli({"fight", "abandon", running, "--reason", "Rain stopped it", "--club", club}).status, 0);

  EXPECT_EQ(publish("en"), files);
  EXPECT_EQ(content_of(scratch.path(finished_page)), "as it was left");
  EXPECT_THAT(content_of(scratch.path(running_page)), HasSubstr("Rain stopped it"));
  EXPECT_EQ(run_cli({"verify", scratch.path("out/fights/1/proof.json")}).status, 0);
  publish("uk");
  EXPECT_THAT(content_of(scratch.path(finished_page)), HasSubstr("Протокол"));
}

}  // namespace
}  // namespace sekundant::test
