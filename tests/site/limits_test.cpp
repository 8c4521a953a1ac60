// Both sides of the limits on one request. Those on many are in service_test.cpp.
#include <gmock/gmock.h>

#include "club/state/challenges.h"
#include "engine/odds/effort.h"
#include "front/site/frame/input.h"
#include "site/test_site.h"
#include "tools/operations/given_dice.h"

namespace sekundant::test {
namespace {

using namespace std::chrono_literals;

TEST(SiteLimits, OpenChallengesAreLimited) {
  TestSite site;
  for (int pair = 0; pair <= club::most_open_challenges / 2; ++pair)
    site.enrol_pair("hussar-pistol", officer("A" + std::to_string(pair)),
                    officer("B" + std::to_string(pair)));
  for (int made = 0; made <= club::most_open_challenges; ++made) {
    EXPECT_EQ(site.ask(site.anna, "/api/v1/challenges",
                       R"({"challenger":1,"opponent":)" + std::to_string(made + 2) + "}")
                  .status,
              made < club::most_open_challenges ? 200 : 409);
  }
}

TEST(SiteLimits, ChartsAreLimited) {
  TestSite site;
  EXPECT_EQ(site.ask(site.visitor, "/dice/chart?expression=d20000").status, 200);
  EXPECT_EQ(site.ask(site.visitor, "/dice/chart?expression=d20001").status, 422);
}

TEST(SiteLimits, FormsAndPracticeDiceAreLimited) {
  EXPECT_NO_THROW(web::document_of_form(std::string(web::most_form_fields - 1, '&')));
  EXPECT_THROW(web::document_of_form(std::string(web::most_form_fields, '&')), web::Denial);
  ops::GivenDice dice("seed", web::site_limits.dice);
  for (int die = 0; die < 5'000; ++die) dice.roll(6);
  EXPECT_THROW(dice.roll(6), TooLarge);
}

TEST(SiteLimits, SimulationsAndListsAreLimited) {
  TestSite site;
  EXPECT_EQ(site.api(site.visitor, "/simulate", pistol_duel(R"(,"fights":100)"))["fights"], 100);
  const http::Response many =
      site.ask(site.visitor, "/api/v1/simulate", pistol_duel(R"(,"fights":10000001)"));
  EXPECT_EQ(many.status, 422);
  EXPECT_THAT(many.body, HasSubstr("sekundant simulate"));
  EXPECT_EQ(site.ask(site.visitor, "/api/v1/fights?last=50").status, 200);
  EXPECT_EQ(site.ask(site.visitor, "/api/v1/fights?last=51").status, 400);
}

constexpr std::int64_t mebibyte = 1 << 20;

TEST(SiteLimits, ARequestHasACeilingOnItsMemory) {
  TestSite site;
  site.state.options.budget.visitor_bytes = 2 * mebibyte;
  std::string tables = "[[fighter]]\n";
  for (int table = 0; table < 5'000; ++table) tables += "t" + std::to_string(table) + ".a = 1\n";
  for (const auto& [path, input, status_with_link] :
       {std::tuple<std::string, std::string, int>("/dist", R"({"expression":"d20000"})", 200),
        {"/dist", R"({"expression":"1000d6"})", 200},
        {"/play", Document::table({{"move", Document::list(std::vector<Document>(50'000, 0))}}).json(), 400},
        {"/balance", Document::table({{"rules", "clans"}, {"roster", tables}}).json(), 400}}) {
    const http::Response refused = site.ask(site.visitor, "/api/v1" + path, input);
    EXPECT_EQ(refused.status, 422) << path;
    EXPECT_THAT(refused.body, testing::HasSubstr("more than the 2 MiB of memory")) << path;
    EXPECT_EQ(site.ask(site.keeper, "/api/v1" + path, input).status, status_with_link) << path;
  }
  site.api(site.visitor, "/dist", R"({"expression":"3d6"})");
  site.state.options.budget.member_bytes = 2 * mebibyte;
  EXPECT_EQ(site.ask(site.keeper, "/api/v1/dist", R"({"expression":"d20000"})").status, 422);
}

// The ceiling may be met at any allocation, and none may be in code that cannot throw.
TEST(SiteLimits, WhereverMemoryRunsOutTheRequestIsRefusedAndTheNextIsServed) {
  TestSite site;
  site.state.options.budget.sampled_fights = 10;
  const std::string fight = site.start_fight(site.enrol_pair("trg", brawler("A"), brawler("B")));
  const std::string proof = site.api(site.visitor, fight + "/proof").json();
  const std::string draft = "name=mine&source=fight:%0A+draw%0A&fight=";
  for (const auto& [path, body] : std::vector<std::pair<std::string, std::optional<std::string>>>{
           {"/", {}},
           {fight, {}},
           {"/api/v1/play", pistol_duel()},
           {"/api/v1/dist", R"({"expression":"30d6kh20","fractions":true})"},
           {"/api/v1/verify", R"({"proof":)" + proof + "}"},
           {"/editor", draft + "[[fighter]]%0Aname=%3D"}}) {
    int status = 422;
    std::int64_t& bytes = site.state.options.budget.visitor_bytes;
    for (bytes = 100; status == 422 && bytes < 8 * mebibyte; bytes += 1 + bytes / 50)
      status = site.ask(site.visitor, path, body).status;
    EXPECT_EQ(status, 200) << path << " within " << bytes;
    EXPECT_GT(bytes, 1000) << path;
  }
}

TEST(SiteLimits, TheEditorKeepsADraftThatRunsOutOfMemoryAndFindsItsLoop) {
  TestSite site;
  site.state.options.budget.visitor_bytes = 8 * mebibyte;
  const std::string source =
      "fight:\n repeat:\n  say \"On and on.\"\nexample \"e\":\n fighter = [{name = \"a\"}, {name = \"b\"}]\n";
  const http::Response page =
      site.ask(site.visitor, "/editor", "name=mine&source=" + http::percent_encoded(source));
  EXPECT_EQ(page.status, 200);
  EXPECT_THAT(page.body, testing::AllOf(testing::HasSubstr("more than the 8 MiB of memory"),
                                        testing::HasSubstr("600000 lines"),
                                        testing::ContainsRegex("<textarea[^<]*On and on")));
}

TEST(SiteLimits, OddsPastTheCeilingAreSampled) {
  TestSite site;
  site.state.options.budget.sampled_fights = 100;
  const std::string sheet = R"(,"health":200,"strength":12,"defence":12,"damage":9})";
  const std::string fight =
      R"({"rules":"clans","fighter":[{"name":"A")" + sheet + R"(,{"name":"B")" + sheet + "]}";
  EXPECT_EQ(site.api(site.visitor, "/odds", fight)["method"], "exact");
  site.state.options.budget.visitor_bytes = mebibyte;
  EXPECT_EQ(site.api(site.visitor, "/odds", fight)["method"], "sampled");
}

// The calculation begins, and at its next look this much time has passed.
void let_pass(TestSite& site, std::chrono::milliseconds time) {
  site.state.options.stopwatch = [time, has_begun = false]() mutable {
    return web::Moment() + (std::exchange(has_begun, true) ? time : 0ms);
  };
}

TEST(SiteLimits, ACalculationHasEightSeconds) {
  TestSite site;
  for (const auto& [path, input] : {std::pair("/odds", pistol_duel()),
                                    {"/balance", pistol_duel()},
                                    {"/sweep", pistol_duel(R"(,"vary":"distance=10,20")")},
                                    {"/dist", R"({"expression":"2d6"})"}}) {
    let_pass(site, 8s);
    site.api(site.visitor, path, input);
    let_pass(site, 8s + 1ms);
    const http::Response late = site.ask(site.visitor, "/api/v1" + std::string(path), input);
    EXPECT_EQ(late.status, 422) << path;
    EXPECT_THAT(late.body, testing::HasSubstr("\"This takes more than the site's 8 s.")) << path;
  }
}

TEST(SiteLimits, ARunHasAMinute) {
  TestSite site;
  for (const auto& [time, status] : {std::pair(60'000ms, 200), std::pair(60'001ms, 422)}) {
    let_pass(site, time);
    const http::Request request{"POST", "/tools/balance", {}, balance_form()};
    web::Run& run = site.state.runs.open(request.body, [](const http::Response&) {}, {});
    const std::string address = web::run_address(run.name);
    web::respond_to_run(site.state, site.club, request, run);
    EXPECT_EQ(site.ask(site.visitor, address).status, status);
  }
}

TEST(SiteLimits, OddsPastTheBudgetAreSampled) {
  TestSite site;
  site.state.options.budget.sampled_fights = 100;
  const auto method_within = [&](const web::Allowance& allowance) {
    site.state.options.budget.usual = allowance;
    return site.api(site.visitor, "/odds", pistol_duel())["method"].text();
  };
  const web::Allowance usual = web::Budget().usual;
  EXPECT_EQ(method_within(usual), "exact");
  EXPECT_EQ(method_within({1, usual.bytes}), "sampled");
  EXPECT_EQ(method_within({usual.states, 1}), "sampled");
}

TEST(SiteLimits, AdviceHasItsOwnBudgetForThoseWithALink) {
  TestSite site;
  const std::string fight = site.start_fight(site.enrol_pair("pool", R"({"name":"M"})", R"({"name":"N"})"));
  const std::string file = R"({"rules":"pool","fighter":[{"name":"X"},{"name":"Y"}]})";
  const auto is_estimate = [&](const Guest& guest) {
    return std::pair(site.ask(guest, fight + "/advice").body.find("By estimate") != std::string::npos,
                     site.api(guest, "/advise", file)["method"].text() == "sampled");
  };
  site.state.options.budget.usual.states = 1;
  EXPECT_EQ(is_estimate(site.visitor), std::pair(true, true));
  EXPECT_EQ(is_estimate(site.anna), std::pair(false, false));
  site.state.options.budget.advice.states = 1;
  EXPECT_EQ(is_estimate(site.anna), std::pair(true, true));
}

}  // namespace
}  // namespace sekundant::test
