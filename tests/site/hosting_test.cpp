// A server of many clubs: founding, what keeps the clubs apart, quotas, and time.
#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <future>
#include <set>

#include "club/hosting/club_files.h"
#include "club/hosting/timekeeper.h"
#include "club/state/deletion.h"
#include "club/state/rule_sets.h"
#include "front/site/mount.h"
#include "site/test_host.h"

namespace sekundant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string resting = R"({"move":{"actor":"A","action":"rest"}})";

TEST(Hosting, FoundingNeedsAnInvitationUnlessItIsOpen) {
  TestHost server;
  const auto found = [&](const std::string& address, const std::string& invitation) {
    return server.ask(
        {}, "/api/v1/clubs",
        Document::table({{"address", address}, {"name", "N"}, {"invitation", invitation}}).json());
  };
  EXPECT_EQ(found("a", "").status, 403);
  const std::string invitation = server.api(server.host, "", "/invitations", "{}")["url"].text();
  EXPECT_EQ(found("no/such", invitation).status, 400) << "A refusal does not spend it.";
  const Document made = parse_json(found("a", invitation).body, "");
  EXPECT_EQ(made["link"].text(), "http://club.test/c/a/enter#" + made["secret"].text());
  EXPECT_EQ(server.api({made["secret"].text()}, "a", "/me")["role"].text(), "keeper");
  EXPECT_EQ(found("b", invitation).status, 403);

  club::open_founding(server.lobby, true);
  for (const auto& [address, status] : std::map<std::string, int>{{"B", 200},
                                                                  {"a", 409},
                                                                  {"demo", 409},
                                                                  {"../x", 400},
                                                                  {"_host", 400},
                                                                  {"клуб", 400},
                                                                  {"-x", 400},
                                                                  {std::string(40, 'x'), 200},
                                                                  {std::string(41, 'x'), 400}})
    EXPECT_EQ(found(address, "").status, status) << address;
  server.api(server.host, "", "/host/quotas", R"({"clubs":3})");
  EXPECT_THAT(found("c", "").body, HasSubstr("as many clubs as"));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(server.scratch.path("")), {}), 4)
      << "A refusal leaves no file.";
}

TEST(Hosting, AnAddressIsMadeFromTheName) {
  TestHost server;
  const auto address = [&](const std::string& name, const std::string& language) {
    return server
        .api(server.host, "", "/clubs",
             Document::table({{"name", name}, {"language", language}}).json())["address"]
        .text();
  };
  EXPECT_EQ(address("Коты-Воители: «Тень»!", "ru"), "koty-voiteli-ten");
  EXPECT_EQ(address("Гайдамаки", "uk"), "haydamaky");
  EXPECT_EQ(address("⚔", "en"), "club");
  EXPECT_EQ(address("⚔", "en"), "club-2");
}

TEST(Hosting, OneAddressFoundsOnlyAFewClubsInAnHour) {
  TestHost server(2 * web::changes_per_founding);
  club::open_founding(server.lobby, true);
  const auto found = [&] { return server.ask({}, "/api/v1/clubs", R"({"name":"N"})").status; };
  EXPECT_THAT((std::vector{found(), found(), found()}), testing::ElementsAre(200, 200, 429));
  EXPECT_EQ(server.ask({}, "/clubs", "name=N").status, 429) << "The form shares the limit.";
  server.now += 1'800;
  EXPECT_EQ(found(), 200);
}

// Follows every link, and returns the paths of the links and forms that it met.
std::set<std::string> crawl(TestHost& server, const Guest& guest, const std::string& start) {
  std::set<std::string> paths{start};
  std::set<const web::Route*> seen;
  for (std::vector<std::string> waiting{start}; !waiting.empty();) {
    http::Request request = request_of(guest, waiting.back());
    waiting.pop_back();
    const http::Request whole = request;
    const web::Routes& routes = web::unmount(request).empty() ? web::lobby_routes() : web::site_routes();
    const web::Routes::Match match = routes.match("GET", request.path());
    EXPECT_TRUE(match.route != nullptr || match.allowed == "POST") << whole.target;
    if (match.route == nullptr || match.route->lane != web::Lane::reading || !seen.insert(match.route).second)
      continue;
    const http::Response response = server.send(whole);
    EXPECT_EQ(response.status, 200) << whole.target;
    if (!response.header("Content-Type").starts_with("text/html")) continue;
    web::with_paths(response.body, [&](const std::string& path) {
      if (paths.insert(path).second) waiting.push_back(path);
      return path;
    });
  }
  return paths;
}

TEST(Hosting, NoLinkOfAClubLeavesItAndNoneOfTheLobbyIsDead) {
  TestHost server;
  for (const Guest& guest : {Guest(), server.host})
    EXPECT_TRUE(crawl(server, guest, "/").contains("/builder"));
  const Guest keeper = server.found("a");
  server.start_brawl(keeper, "a");
  const std::set<std::string> paths = crawl(server, keeper, "/c/a/");
  EXPECT_TRUE(paths.contains("/c/a/fights/1/moves"));
  for (const std::string& path : paths)
    EXPECT_TRUE(path.starts_with("/c/a/") || path.starts_with("/assets/")) << path;
  const http::Response entered = server.ask({}, "/c/a/enter", "link=" + keeper.secret);
  EXPECT_EQ(entered.header("Location"), "/c/a/");
  EXPECT_THAT(std::string(entered.header("Set-Cookie")), HasSubstr("; Path=/c/a;"));
  EXPECT_EQ(server.ask({}, "/c/A/fights?before=2").header("Location"), "/c/a/fights?before=2");
  EXPECT_EQ(server.ask({}, "/c/a").status, 200);
  EXPECT_EQ(server.ask({}, "/enter", "link=http://club.test/c/a/enter%23" + keeper.secret).header("Location"),
            "/c/a/enter#" + keeper.secret);
  for (const char* target : {"/c/b/", "/c/", "/c//", "/c/_host/", "/c/../", "/c/\"><b>/fights/1/x"}) {
    const http::Response response = server.ask({}, target);
    EXPECT_EQ(response.status, 404) << target;
    EXPECT_THAT(response.body, Not(HasSubstr("<b>")));
  }
}

TEST(Hosting, UsersTextIsNotTakenForALink) {
  TestHost server;
  const Guest keeper = server.found("a");
  server.api(keeper, "a", "/club", R"({"about":" href=\"/x\""})");
  EXPECT_THAT(server.ask({}, "/c/a/").body,
              testing::AllOf(HasSubstr("href=&quot;/x&quot;"), Not(HasSubstr("/c/a/x"))));
}

TEST(Hosting, TheHostsContactIsALink) {
  TestHost server;
  server.api(server.host, "", "/club", R"({"about":"Write <to> https://example.org/me."})");
  EXPECT_THAT(server.ask({}, "/").body,
              HasSubstr(R"(&lt;to&gt; <a href="https://example.org/me">https://example.org/me</a>.)"));
}

TEST(Hosting, NoCachedPageRuleSetOrRunReachesAnotherClub) {
  TestHost server;
  std::map<std::string, Guest> keepers;
  // The two have the same history at the same moments, so only the clubs themselves tell their pages apart.
  for (const std::string address : {"a", "b"}) {
    const Guest& keeper = keepers[address] = server.found(address);
    const std::string source = "rules \"Game of " + address + "\"\nfight:\n    draw\n";
    server.api(keeper, address, "/editor/publish",
               Document::table({{"name", "own"}, {"source", source}}).json());
    server.api(keeper, address, "/fights", R"({"rules":"own","fighter":[{"name":"X"},{"name":"Y"}]})");
  }
  for (const std::string path : {"/", "/fights/1", "/rules/own"}) {
    EXPECT_THAT(server.ask({}, "/c/a" + path).body, HasSubstr("Game of a"));
    EXPECT_THAT(server.ask({}, "/c/b" + path).body,
                testing::AllOf(HasSubstr("Game of b"), Not(HasSubstr("Game of a"))));
  }
  EXPECT_EQ(server.ask({}, "/rules/own").status, 404);
  club::Club first(server.file_of("a"), server.clock);
  club::Club second(server.file_of("b"), server.clock, club::IfEmpty::refuse, {club::Tenancy{2, "b"}});
  EXPECT_THROW(club::pinned(second, club::pin(first, *club::find_rules(first, "own"))), Problem);

  web::Runs runs;
  const web::Run& run = runs.open("", {}, {}, "", "", "/c/a");
  const std::string name = run.name;
  EXPECT_EQ(std::pair(runs.look(name, {}, "/c/a").has_value(), runs.look(name, {}, "/c/b").has_value()),
            std::pair(true, false));
  runs.finish(run, {}, "");
  EXPECT_EQ(std::pair(runs.answer(name, "", "/c/a").has_value(), runs.answer(name, "", "/c/b").has_value()),
            std::pair(true, false));
}

TEST(Hosting, OnlyListedClubsAreInTheList) {
  TestHost server;
  const Guest keeper = server.found("a");
  const auto is_listed = [&] { return server.ask({}, "/").body.find("Club a") != std::string::npos; };
  EXPECT_TRUE(is_listed());
  EXPECT_EQ(server.api({}, "", "/clubs?search=CLUB+A")["clubs"].items().size(), 1);
  EXPECT_EQ(server.api({}, "", "/clubs?search=%25")["clubs"].items().size(), 0);
  for (const auto& [visibility, status] : {std::pair("unlisted", 200), std::pair("members", 401)}) {
    server.api(keeper, "a", "/club", Document::table({{"visibility", visibility}}).json());
    EXPECT_FALSE(is_listed());
    const http::Response page = server.ask({}, "/c/a/fights");
    EXPECT_EQ(page.status, status);
    EXPECT_THAT(page.body, HasSubstr("noindex"));
  }
  EXPECT_EQ(server.api(server.host, "", "/host/clubs")["clubs"].items().size(), 1);
}

void grow(TestHost& server, const std::string& address, std::int64_t bytes) {
  club::Club club(server.file_of(address), server.clock);
  club.database().run(
      "INSERT INTO settings VALUES (?, ?)",
      {"ballast " + std::to_string(bytes), Document(std::string(bytes - club.bytes(), 'x')).json()});
}

TEST(Hosting, AFullClubFinishesItsFightsAndCanBeReadAndDownloaded) {
  TestHost server;
  const Guest keeper = server.found("a");
  server.start_brawl(keeper, "a");
  server.run({"quotas", "--mebibytes", "1"}).json();
  grow(server, "a", 1 << 20);
  const http::Response refused = server.ask(keeper, "/c/a/club", "about=Kept+words&_form=/club+");
  EXPECT_EQ(refused.status, 409);
  EXPECT_THAT(refused.body, testing::AllOf(HasSubstr("used up its 1 MiB"), HasSubstr("Kept words")));
  server.api(keeper, "a", "/fights/1/moves", resting);
  grow(server, "a", 5 << 18);
  EXPECT_THAT(server.ask(keeper, "/c/a/api/v1/fights/1/moves", resting).body, HasSubstr("used up"));
  EXPECT_EQ(server.ask({}, "/c/a/fights/1").status, 200);
  EXPECT_TRUE(server.ask(server.sign_in("a", keeper.secret), "/c/a/backup", "").body.starts_with("SQLite"));
  server.run({"resize", "a", "--mebibytes", "2"}).json();
  server.api(keeper, "a", "/club", R"({"about":"Room"})");
}

TEST(Hosting, VisitorsSpendNeitherTheMembersRequestsNorAnotherClubs) {
  TestHost server;
  const Guest keeper = server.found("a");
  server.found("b");
  server.run({"quotas", "--requests", "2"}).json();
  const auto roll = [&](const Guest& guest, const std::string& address) {
    return server.ask(guest, "/c/" + address + "/api/v1/roll", R"({"expression":"d6"})").status;
  };
  server.now += 60;
  EXPECT_THAT((std::vector{roll({}, "a"), roll({}, "a"), roll({}, "a"), roll({}, "b"), roll(keeper, "a"),
                           roll(keeper, "a"), roll(keeper, "a")}),
              testing::ElementsAre(200, 200, 429, 200, 200, 200, 429));
  EXPECT_EQ(server.ask({}, "/c/a/").status, 200);
  EXPECT_EQ(server.ask(server.sign_in("a", keeper.secret), "/c/a/backup", "").status, 200);
}

TEST(Hosting, CalculationsAreChargedByTheirTimeAndHoldUpNoMove) {
  web::Rates rates(0);
  const web::Moment now(std::chrono::hours(9));
  const auto claim = [](const std::string& path) {
    return web::Claim{{.group = "a"}, web::site_routes().match("POST", path).route, club::Tenancy{1, "a"}};
  };
  const web::Claim odds = claim("/api/v1/odds");
  rates.note_time(odds, std::chrono::seconds(club::Quotas().calculation_seconds - 1), now);
  EXPECT_FALSE(rates.admit(odds, now));
  rates.note_time(odds, std::chrono::seconds(11), now);
  EXPECT_EQ(rates.admit(odds, now).value().seconds, 61) << "Ten seconds of debt, at a sixth of the time.";
  EXPECT_FALSE(rates.admit(claim("/api/v1/fights/1/moves"), now));
}

TEST(Hosting, AReplayThatTakesTooLongIsRefusedAndNotCalledDamage) {
  TestSite site;
  const std::string fight = site.start_fight(site.enrol_pair("trg", brawler("A"), brawler("B")));
  site.club.use().give_up_at = {};
  EXPECT_THAT(site.ask(site.anna, fight).body,
              testing::AllOf(HasSubstr("longer than a shared server allows"), Not(HasSubstr("damaged"))));
}

struct Rounds {
  explicit Rounds(TestHost& server)
      : clubs(server.lobby.path(), true, server.clock),
        timekeeper(clubs, [this](const std::string& failure) { failures.push_back(failure); }) {}

  std::vector<std::string> failures;
  club::ServedClubs clubs;
  club::Timekeeper timekeeper;
};

std::int64_t entries_in(TestHost& server, const std::string& address) {
  return club::Database(server.file_of(address)).value("SELECT count(*) FROM entries").whole();
}

TEST(Hosting, DeadlinesLapseUnwatchedBesideADamagedAndAMissingClub) {
  TestHost server;
  for (const std::string address : {"damaged", "missing", "sound", "suspended"})
    server.start_brawl(server.found(address), address, R"(,"move_time":"1h")");
  server.start_again();
  std::fstream(server.file_of("damaged")) << std::string(5'000, 'x');
  std::filesystem::remove(server.file_of("missing"));
  server.run({"suspend", "suspended"}).json();
  // An old file is not opened again until its deadline.
  std::filesystem::last_write_time(
      server.file_of("sound"), std::filesystem::last_write_time(server.lobby.path()) - std::chrono::hours(1));
  const std::int64_t before = entries_in(server, "sound");
  Rounds rounds(server);
  for (const int seconds : {0, 3'599, 1}) {
    EXPECT_EQ(entries_in(server, "sound"), before);
    server.now += seconds;
    rounds.timekeeper.make_round();
  }
  EXPECT_EQ(entries_in(server, "sound"), before + 1);
  EXPECT_EQ(entries_in(server, "suspended"), before);
  EXPECT_EQ(rounds.failures.size(), 2) << "Each is reported once.";
  for (const std::string address : {"damaged", "missing"}) {
    const http::Response page = server.ask({}, "/c/" + address + "/");
    EXPECT_EQ(page.status, 503);
    EXPECT_THAT(page.body, Not(HasSubstr(server.scratch.path(""))));
  }
  EXPECT_FALSE(std::filesystem::exists(server.file_of("missing"))) << "No empty club takes its place.";
  EXPECT_EQ(server.ask({}, "/c/sound/fights/1").status, 200);
  EXPECT_EQ(server.ask(server.host, "/host").status, 200);

  server.run({"resume", "suspended"}).json();
  rounds.timekeeper.make_round();
  EXPECT_EQ(entries_in(server, "suspended"), before + 1);
  const Ran backup = server.run({"backup"});
  EXPECT_EQ(backup.status, 1);
  EXPECT_EQ(parse_json(backup.out, "")["clubs"].text(), "2");
  EXPECT_EQ(content_of(server.run({"remove", "damaged"}).json()["file"].text()).substr(0, 3), "xxx");
}

TEST(Hosting, ADeletedClubIsErasedOnlyAfterItsThirtyDays) {
  TestHost server;
  const Guest keeper = server.found("a");
  const Guest other = server.found("a-b");
  server.start_brawl(keeper, "a");
  EXPECT_EQ(server.ask(keeper, "/c/a/api/v1/club/delete", R"({"address":"a-b"})").status, 400);
  server.api(keeper, "a", "/club/delete", R"({"address":"a"})");
  server.api(other, "a-b", "/club/delete", R"({"address":"a-b"})");
  EXPECT_EQ(server.ask({}, "/c/a/fights/1").status, 403);
  EXPECT_TRUE(server.api({}, "", "/clubs")["clubs"].items().empty());
  const std::string download = server.ask(keeper, "/c/a/backup", "").body;
  server.scratch.write("a.db.before-upload", "an old copy");

  Rounds rounds(server);
  server.now += club::days_until_deletion * 86'400 - 1;
  rounds.timekeeper.make_round();
  EXPECT_TRUE(std::filesystem::exists(server.file_of("a")));
  server.api(other, "a-b", "/club/keep", "{}");
  ++server.now;
  rounds.timekeeper.make_round();
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(server.scratch.path("")), {}), 2);
  EXPECT_EQ(server.ask({}, "/c/a/").status, 404);
  EXPECT_EQ(server.ask({}, "/c/a-b/").status, 200);

  EXPECT_EQ(
      server
          .send(upload_of(server.host, "/api/v1/clubs/upload", download, Document::table({{"address", "a"}})))
          .status,
      200);
  rounds.timekeeper.make_round();
  EXPECT_EQ(server.ask({}, "/c/a/fights/1").status, 200) << "Its backup does not carry the deletion.";
  EXPECT_THAT(rounds.failures, testing::IsEmpty());
}

TEST(Hosting, WhatAKilledUploadLeftIsRemovedAfterADay) {
  TestHost server;
  const std::string stale = server.scratch.path("_host.db.scratch-stale");
  const std::string in_use = server.scratch.path("_host.db.scratch-in_use");
  const std::string backups = server.scratch.path("_backups");
  for (const std::string& folder : {stale, in_use, backups}) {
    std::filesystem::create_directory(folder);
    std::filesystem::last_write_time(
        folder, std::chrono::file_clock::now() - std::chrono::hours(folder == in_use ? 23 : 25));
  }
  Rounds(server).timekeeper.make_round();
  EXPECT_FALSE(std::filesystem::exists(stale));
  EXPECT_TRUE(std::filesystem::exists(in_use) && std::filesystem::exists(backups));
}

TEST(Hosting, ALockedClubHoldsUpNoOther) {
  TestHost server;
  const Guest locked = server.found("a");
  const Guest free = server.found("b");
  server.start_brawl(free, "b");
  std::vector<std::future<http::Response>> waiting;
  club::Database holder(server.file_of("a"));
  holder.run_script("BEGIN EXCLUSIVE");
  for (int sent = 0; sent < 8; ++sent) {
    for (const Guest& guest : {Guest(), locked})
      waiting.push_back(server.hand_in(request_of(guest, "/c/a/fights")));
  }
  server.api(free, "b", "/fights/1/moves", resting);
  EXPECT_EQ(server.ask({}, "/c/b/fights/1").status, 200);
  // Had they waited behind the others, most of those would have given up on the lock by now.
  holder.run_script("COMMIT");
  EXPECT_GT(std::ranges::count_if(waiting, [](auto& answer) { return answer.get().status == 200; }), 10);
}

TEST(Hosting, MoreClubsThanConnectionsAreServedWithBoundedDescriptors) {
  TestHost server;
  server.found("a");
  const auto descriptors = [] {
    return std::distance(std::filesystem::directory_iterator("/proc/self/fd"), {});
  };
  club::ServedClubs clubs(server.lobby.path(), true, server.clock);
  const auto before = descriptors();
  for (std::int64_t id = 1; id <= 2 * std::int64_t{club::most_idle_connections}; ++id)
    clubs.lease(club::Tenancy{id, "a"});
  EXPECT_EQ(descriptors() - before, club::most_idle_connections);
}

TEST(Hosting, AClubMovesOutAndInWithItsFightUnderWay) {
  TestHost server;
  const Guest keeper = server.found("a");
  server.start_brawl(keeper, "a");
  const std::string commitment = server.api({}, "a", "/fights/1")["commitment"].text();
  const Scratch elsewhere;
  const std::string file = elsewhere.path("club.db");
  server.run({"remove", "a", "--to", file}).json();
  EXPECT_EQ(server.ask({}, "/c/a/").status, 404);
  run_cli({"fight", "move", "1", "--actor", "A", "--action", "rest", "--club", file, "--json"}).json();
  server.run({"add", file, "--address", "b"}).json();
  EXPECT_THAT(server.run({"add", file}).err, HasSubstr("already, at /c/b"));
  EXPECT_EQ(
      server.api(keeper, "b", "/fights/1/moves", R"({"move":{"actor":"B","action":"rest"}})")["commitment"]
          .text(),
      commitment);
  EXPECT_TRUE(server.api({}, "b", "/restores")["restores"].items().empty());
}

TEST(Hosting, AClubIsNotMovedFromUnderItsWriter) {
  TestHost server;
  server.found("a");
  club::Database writer(server.file_of("a"));
  writer.run_script("BEGIN IMMEDIATE");
  EXPECT_EQ(server.run({"remove", "a"}).status, 1);
  writer.run_script("COMMIT");
  EXPECT_EQ(server.ask({}, "/c/a/").status, 200);
}

TEST(Hosting, TheBackupOfAllIsServedAsARestore) {
  TestHost server;
  const Guest keeper = server.found("a");
  server.start_brawl(keeper, "a");
  const Scratch elsewhere;
  const std::string folder = elsewhere.path("copy");
  server.run({"backup", "--to", folder + "/"}).json();
  EXPECT_EQ(server.run({"backup", "--to", folder}).status, 1);
  const auto secret = [](const std::string& file) {
    return club::Database(file).value("SELECT secret FROM fights").text();
  };
  EXPECT_EQ(content_of(folder + "/a.db").find(secret(server.file_of("a"))), std::string::npos);
  EXPECT_EQ(run_cli({"host", "clubs", "--clubs", folder, "--json"}).json()["clubs"].at(0)["name"].text(),
            "Club a");
  EXPECT_EQ(
      run_cli({"club", "restores", "--club", folder + "/a.db", "--json"}).json()["restores"].items().size(),
      1);
  EXPECT_EQ(run_cli({"club", "check", "--club", folder + "/a.db"}).status, 0);
}

TEST(Hosting, TheBackupOfAllLeavesOutTheExample) {
  TestHost server;
  server.found("a");
  club::admit_club(server.lobby, {.address = "demo", .is_demo = true},
                   [&](const std::string& path) { const club::Club example(path, server.clock); });
  const Scratch elsewhere;
  const std::string folder = elsewhere.path("copy");
  EXPECT_EQ(server.run({"backup", "--to", folder}).json()["clubs"], 1);
  EXPECT_FALSE(std::filesystem::exists(folder + "/demo.db"));
  EXPECT_EQ(run_cli({"host", "clubs", "--clubs", folder, "--json"}).json()["clubs"].items().size(), 1);
  EXPECT_EQ(run_cli({"club", "check", "--club", club::lobby_file(folder)}).status, 0);
}

TEST(Hosting, TheHostsNewKeeperIsInTheClubsAudit) {
  TestHost server;
  const Guest founder = server.found("a");
  const Guest added{server.run({"keeper", "a", "--keeper", "Anna"}).json()["secret"].text()};
  EXPECT_THAT(server.api(founder, "a", "/audit").json(), HasSubstr("host issued a keeper"));
  const Guest alone{server.run({"keeper", "a", "--replace"}).json()["secret"].text()};
  for (const Guest& old : {founder, added}) EXPECT_EQ(server.ask(old, "/c/a/api/v1/me").status, 401);
  EXPECT_EQ(server.api(alone, "a", "/keepers")["links"].items().size(), 1);
}

}  // namespace
}  // namespace sekundant::test
