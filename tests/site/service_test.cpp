// The site with its threads: rates, queues, runs and the timer. Every clock here is moved by hand.
#include "front/site/service.h"

#include <gmock/gmock.h>

#include <future>

#include "club/state/fights.h"
#include "site/test_site.h"

namespace sekundant::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

template <typename Condition>
void wait_until(Condition holds) {
  while (!holds()) std::this_thread::sleep_for(1ms);
}

// A calculation waits each time that it looks at the stopwatch, until the test lets it go on.
class Served {
 public:
  explicit Served(std::int64_t rate = 0)
      : service_(
            site.scratch.path("club.db"), [] { return test_time; },
            {.stopwatch = [this] { return read_stopwatch(); }}, rate) {}
  ~Served() { let_go(); }

  std::future<http::Response> send(http::Request request) {
    const auto answer = std::make_shared<std::promise<http::Response>>();
    service_.callbacks().handle(
        std::move(request), [answer](http::Response response) { answer->set_value(std::move(response)); });
    return answer->get_future();
  }
  http::Response ask(http::Request request) { return send(std::move(request)).get(); }
  http::Response answer_at(const std::string& address) {
    http::Response page;
    wait_until([&] { return (page = ask({"GET", address})).body.find("<progress") == std::string::npos; });
    return page;
  }
  // Returns once it has its place or its refusal: links are looked up in order, and a read is not held up.
  std::future<http::Response> send_in_order(const http::Request& request) {
    auto answer = send(request);
    ask({"GET", "/healthz", {{"cookie", "sekundant_"}}, "", request.client, request.is_local});
    return answer;
  }
  void let_look(int times) { allowed_ += times; }
  void let_go() { let_look(1'000'000); }

  TestSite site;  // For its club and its links.
  std::atomic<std::chrono::milliseconds> time = 0ms;
  std::atomic<int> looks = 0;

 private:
  web::Moment read_stopwatch() {
    // The first thread besides the test's to look is the one that calculates.
    const std::thread::id own = std::this_thread::get_id();
    if (std::thread::id none; own != tester_) calculator_.compare_exchange_strong(none, own);
    if (own == calculator_) wait_until([this, look = ++looks] { return look <= allowed_; });
    return web::Moment() + time.load();
  }

  std::thread::id tester_ = std::this_thread::get_id();
  std::atomic<std::thread::id> calculator_;
  std::atomic<int> allowed_ = 0;
  web::Service service_;
};

http::Request balance_request() { return {"POST", "/tools/balance", {}, balance_form()}; }

TEST(SiteService, ChangesAndReadsAreCountedForEachClient) {
  Served served(2);
  const auto roll = [&](const std::string& client) {
    return served.ask({"POST", "/api/v1/roll", {}, R"({"expression":"d6"})", client}).status;
  };
  EXPECT_THAT((std::vector{roll("a"), roll("a"), roll("a"), roll("b")}),
              testing::ElementsAre(200, 200, 429, 200));
  http::Request read{.target = "/healthz", .client = "a"};
  for (int made = 0; made < 2 * web::reads_per_change; ++made) EXPECT_EQ(served.ask(read).status, 200);
  EXPECT_EQ(served.ask(read).status, 429);
  read.is_local = true;
  EXPECT_EQ(served.ask(read).status, 200);
}

http::Request dist_request() { return {"POST", "/api/v1/dist", {}, R"({"expression":"d6"})"}; }

http::Request sent_from(const std::string& address, http::Request request, const Guest& guest = {}) {
  request.client = address;
  request.is_local = address == "127.0.0.1";
  if (!guest.secret.empty())
    request.headers = {{"authorization", "Bearer " + guest.secret}, {"cookie", guest.session}};
  return request;
}

// Sends it until it is turned away, and returns how many were let in. A run is answered at once either way.
std::size_t places_taken(Served& served, const http::Request& request) {
  for (std::size_t taken = 0; taken < 100; ++taken) {
    auto answer = served.send_in_order(request);
    if (answer.wait_for(0s) == std::future_status::ready && answer.get().status == 503) return taken;
  }
  return SIZE_MAX;
}

TEST(SiteService, OneAddressLeavesRoomForAnotherAndVisitorsForALink) {
  constexpr http::Places places = web::calculation_places;
  for (const http::Request& request : {dist_request(), balance_request()}) {
    for (const auto& [address, share] :
         {std::pair("192.0.2.1", places.per_client), std::pair("127.0.0.1", places.per_local_client)}) {
      Served served;
      const Guest& keeper = served.site.keeper;
      served.send(sent_from(address, request));
      wait_until([&] { return served.looks > 0; });
      EXPECT_EQ(places_taken(served, sent_from(address, request)), share);
      const Guest made_up{"0" + keeper.secret, keeper.session + "0"};
      EXPECT_EQ(places_taken(served, sent_from(address, request, made_up)), 0);
      const std::size_t second = places_taken(served, sent_from("192.0.2.2", request));
      EXPECT_GT(second, 0);
      EXPECT_EQ(share + second + places_taken(served, sent_from("192.0.2.3", request)), places.per_group);
      EXPECT_EQ(places_taken(served, sent_from(address, request, keeper)), share);
    }
  }
}

TEST(SiteService, TheKeeperAndAnotherAddressAreServedWhileOneAddressHoldsTheQueue) {
  Served served;
  served.send(sent_from("192.0.2.1", dist_request()));
  wait_until([&] { return served.looks > 0; });
  places_taken(served, sent_from("192.0.2.1", dist_request()));
  auto others = served.send_in_order(sent_from("192.0.2.2", dist_request()));
  auto keepers = served.send_in_order(sent_from("192.0.2.1", dist_request(), served.site.keeper));
  // Each of these calculations looks at the stopwatch twice.
  served.let_look(2 * 2);
  EXPECT_EQ(keepers.get().status, 200);
  served.let_look(2 * 2);
  EXPECT_EQ(others.get().status, 200);
  wait_until([&] { return served.looks == 4 * 2 + 1; });
}

TEST(SiteService, TheBackupSharesNoQueueWithCalculations) {
  for (const char* path : {"/backup", "/api/v1/backup"})
    EXPECT_EQ(web::site_routes().match("POST", path).route->lane, web::Lane::reading);
}

TEST(SiteService, VisitorsBehindAProxyCannotSpendALinksRate) {
  Served served(1);
  served.let_go();
  const auto roll = [&](const Guest& guest) {
    return served.ask(sent_from("127.0.0.1", {"POST", "/api/v1/roll", {}, R"({"expression":"d6"})"}, guest))
        .status;
  };
  const Guest& keeper = served.site.keeper;
  EXPECT_THAT((std::vector{roll({}), roll({}), roll({"made up"}), roll(keeper), roll(keeper)}),
              testing::ElementsAre(200, 429, 429, 200, 429));
}

TEST(SiteService, AQuickRunIsAnsweredAtOnce) {
  Served served;
  auto answer = served.send(balance_request());
  served.time = web::quick_run;
  served.let_go();
  EXPECT_THAT(answer.get().body, HasSubstr(R"(id="report")"));
}

TEST(SiteService, ALongRunShowsItsProgressAndStopEndsIt) {
  Served served;
  auto sent = served.send(balance_request());
  served.time = web::quick_run + 1ms;
  served.let_look(2);
  const std::string first(sent.get().header("Location"));
  wait_until([&] { return served.looks == 3; });
  const std::string second(served.ask(balance_request()).header("Location"));
  EXPECT_THAT(served.ask({"GET", first}).body, HasSubstr("Worked out: 0 of "));
  EXPECT_THAT(served.ask({"GET", second}).body, HasSubstr("in the queue"));

  for (const std::string& run : {second, first}) {
    EXPECT_THAT(served.ask({"POST", run + "/stop"}).body,
                testing::AllOf(HasSubstr("was stopped"), HasSubstr("2020-01")));
  }
  served.let_go();
  for (const std::string& run : {first, second})
    EXPECT_THAT(served.answer_at(run).body, HasSubstr("was stopped"));
  EXPECT_EQ(served.looks, 5) << "Each ends at its next look.";
}

TEST(Runs, OneThatNobodyWatchesGivesWayOnlyToOneThatWaits) {
  web::Runs runs;
  const web::Moment start;
  const auto open = [&]() -> web::Run& { return runs.open("", [](const http::Response&) {}, start); };
  const web::Run& run = open();
  runs.note(run, {}, start + 30s);
  open();
  runs.look(run.name, start + 30s);
  runs.note(run, {}, start + 30s + web::unwatched_run);
  EXPECT_FALSE(run.stop.stop_requested());
  runs.note(run, {}, start + 30s + web::unwatched_run + 1ms);
  EXPECT_TRUE(run.stop.stop_requested());

  const std::string name = run.name;
  runs.finish(run, {200, {}, "with a token"}, "own session");
  EXPECT_EQ(runs.answer(name, "own session").value().body, "with a token");
  EXPECT_FALSE(runs.answer(name, ""));
}

TEST(Runs, OneThatWasStoppedMakesNobodyGiveWay) {
  web::Runs runs;
  const auto open = [&]() -> web::Run& { return runs.open("", [](const http::Response&) {}, {}); };
  const web::Run& unwatched = open();
  open().stop.request_stop();
  runs.note(unwatched, {}, web::Moment() + 2 * web::unwatched_run);
  EXPECT_FALSE(unwatched.stop.stop_requested());
}

TEST(SiteService, TheTacticMovesForALatePlayerThoughNobodyLooks) {
  TestSite site;
  site.start_fight(site.enrol_pair("trg", brawler("A"), brawler("B")), R"(,"move_time":"1h")");
  const club::FightSummary before = club::fight_summary(site.club, 1);
  std::atomic<std::int64_t> now = before.deadline.value() - 1;
  std::atomic<int> checks = 0;
  const auto clock = [&] {
    ++checks;
    return now.load();
  };
  const web::Service service(site.scratch.path("club.db"), clock, {.lapse_check = 1ms});
  wait_until([&, at_first = checks.load()] { return checks > at_first + 1; });
  EXPECT_EQ(club::fight_summary(site.club, 1).entries, before.entries);
  ++now;
  wait_until([&] { return club::fight_summary(site.club, 1).entries > before.entries; });
  EXPECT_GT(club::fight_summary(site.club, 1).deadline, before.deadline);
}

}  // namespace
}  // namespace sekundant::test
