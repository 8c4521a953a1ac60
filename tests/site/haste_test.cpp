// What the site does for one who is late or in a hurry. Forms left open are in tests/browser/stale.test.mjs.
#include <gmock/gmock.h>

#include "site/test_site.h"

namespace sekundant::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(SiteHaste, ATickConfirmsOnlyTheCorrectionThatWasWarnedOf) {
  TestSite site;
  const std::string fight = site.start_fight(site.enrol_pair("trg", brawler("A"), brawler("B")));
  const auto correct = [&](const std::string& rest) {
    return site.ask(
        site.keeper, fight + "/moves",
        "_form=" + fight + "/moves+correct&move.action=correct&move.field=health&move.reason=r&" + rest);
  };
  EXPECT_EQ(correct("move.target=B&move.value=30").status, 303);
  const std::string warning = correct("move.target=B&move.value=-10").body;
  EXPECT_THAT(warning, HasSubstr("B would die. The fight would end."));
  const std::string mark = R"(name="warned" value=")";
  const std::string warned = "&warned=" + warning.substr(warning.find(mark) + mark.size(), 64);
  EXPECT_EQ(correct("move.target=B&move.value=-10" + warned).status, 409);
  EXPECT_EQ(correct("move.target=A&move.value=-10&confirmed=true" + warned).status, 409);
  EXPECT_EQ(correct("move.target=B&move.value=-10&confirmed=true" + warned).status, 303);
  EXPECT_THAT(site.ask(site.visitor, fight + "?lang=uk").body, HasSubstr("<small>немає серед живих</small>"));
}

TEST(SiteHaste, ALinkAskedForTwiceIsIssuedOnceAndDated) {
  TestSite site;
  site.enrol_pair("trg", brawler("A"), brawler("B"));
  const std::string input = R"({"name":"N","characters":[1],"request":"r"})";
  const Document first = site.api(site.keeper, "/links", input);
  const Document second = site.api(site.keeper, "/links", input);
  EXPECT_EQ(second["id"], first["id"]);
  EXPECT_TRUE(second["secret"].is_null());
  EXPECT_THAT(site.ask(site.keeper, "/links").body, HasSubstr("Issued: "));
}

TEST(SiteHaste, AMovesPhraseIsExplained) {
  TestSite site;
  const std::string fight = site.start_fight(site.enrol_pair("trg", brawler("A"), brawler("B")));
  const Document reply =
      site.api(site.anna, fight + "/moves", R"({"move":{"actor":"A","action":"rest"},"phrase":"dd82"})");
  EXPECT_THAT(reply["bbcode"].text(),
              AllOf(HasSubstr("foresee them (A): “dd82”"), Not(HasSubstr("gives the phrase"))));
}

TEST(SiteHaste, AdviceIsARunThatAlwaysLeadsBackToItsFight) {
  TestSite site;
  const std::string fight = site.start_fight(site.enrol_pair("pool", R"({"name":"M"})", R"({"name":"N"})"));
  const auto leads_back = HasSubstr("href=\"" + fight + "\">To the fight");
  const http::Request request{"GET", fight + "/advice"};
  EXPECT_EQ(web::site_routes().match("GET", request.path()).route->lane, web::Lane::runs);
  std::string address;
  web::Run& run = site.state.runs.open(
      "", [&](const http::Response& onward) { address = onward.header("Location"); }, {},
      web::fight_behind(request));
  site.state.options.stopwatch = [now = web::Moment()]() mutable { return now += std::chrono::seconds(61); };
  web::respond_to_run(site.state, site.club, request, run);
  EXPECT_THAT(site.ask(site.visitor, address).body,
              AllOf(HasSubstr("not ready in 60 s"), Not(HasSubstr("command line")), leads_back,
                    HasSubstr(fight + "/advice?lang=ru")));
  EXPECT_THAT(site.ask(site.anna, address).body, AllOf(HasSubstr("no longer kept"), leads_back));
  EXPECT_THAT(web::turn_away(503, "busy", request, Language::en).body, leads_back);

  const web::Run& other = site.state.runs.open("", {}, {}, "1");
  EXPECT_THAT(site.ask(site.anna, web::run_address(other.name)).body, HasSubstr("<progress"));
  EXPECT_EQ(site.ask(site.anna, web::run_address(other.name) + "/stop", "").header("Location"), fight);
  EXPECT_TRUE(other.stop.stop_requested());
}

}  // namespace
}  // namespace sekundant::test
