// What a bot relies on, and challenges under rulings that change. tests/api/ compares the API with the
// commands.
#include <gmock/gmock.h>

#include "base/text/unicode.h"
#include "site/test_site.h"

namespace sekundant::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

std::string clansman(const std::string& name) {
  return R"({"name":")" + name + R"(","health":100000,"strength":20,"defence":1,"damage":4})";
}

std::string blow(const std::string& more) {
  return R"({"move":{"actor":"A","action":"attack","target":"B"})" + more + "}";
}

TEST(SiteApi, ARequestThatIsSentAgainTellsOnlyItsOwnMove) {
  TestSite site;
  const std::string moves =
      site.start_fight(site.enrol_pair("clans", clansman("A"), clansman("B"))) + "/moves";
  for (const std::string reply : {"whole", "lean"}) {
    const std::string request = blow(replace_all(R"(,"request":"KIND","reply":"KIND")", "KIND", reply));
    const Document first = site.api(site.anna, moves, request);
    const Document later = site.api(site.anna, moves, blow(""));
    const Document again = site.api(site.anna, moves, request);
    EXPECT_EQ(again["bbcode"], first["bbcode"]);
    EXPECT_EQ(again["events"], reply == "lean" ? first["events"] : later["events"]);
    EXPECT_EQ(again["entries"], later["entries"]);
    EXPECT_EQ(first["repeated"], false);
    EXPECT_EQ(again["repeated"], true);
  }
}

TEST(SiteApi, AnOpeningOrALastPhraseThatIsSentAgainTellsWhatItToldThen) {
  TestSite site;
  const std::string terms =
      R"({"rules":"clans","request":"o","fighter":[)" + clansman("A") + "," + clansman("B") + "]}";
  const Document opened = site.api(site.keeper, "/fights", terms);
  site.api(site.keeper, "/fights/1/phrases", R"({"fighter":"A","phrase":"a"})");
  const std::string phrase = R"({"fighter":"B","phrase":"b","request":"p"})";
  const Document begun = site.api(site.keeper, "/fights/1/phrases", phrase);
  EXPECT_EQ(begun["state"], "waiting");
  site.api(site.keeper, "/fights/1/moves", blow(""));
  EXPECT_EQ(site.api(site.keeper, "/fights", terms)["bbcode"], opened["bbcode"]);
  EXPECT_EQ(site.api(site.keeper, "/fights/1/phrases", phrase)["bbcode"], begun["bbcode"]);
}

TEST(SiteApi, ALeanReplyHasOnlyWhatIsNew) {
  TestSite site;
  const std::string fight = site.start_fight(site.enrol_pair("clans", clansman("A"), clansman("B")));
  Document dice = site.api(site.visitor, fight)["dice"];
  for (int move = 0; move < 3; ++move) {
    const Document lean = site.api(site.anna, fight + "/moves", blow(R"(,"reply":"lean")"));
    for (const Document& die : lean["dice"].items()) dice.push(die);
    const Document later = site.api(site.visitor, fight + "?reply=lean&since=" + lean["since"].text());
    EXPECT_EQ(later["dice"], lean["dice"]);
    for (const Document& events : {lean["events"], later["events"]}) {
      const auto is_move = [](const Document& event) { return event["type"] == "move"; };
      EXPECT_TRUE(is_move(events.at(0)));
      EXPECT_EQ(std::ranges::count_if(events.items(), is_move), 1);
    }
  }
  EXPECT_EQ(dice, site.api(site.visitor, fight)["dice"]);
  EXPECT_EQ(site.api(site.visitor, fight + "?reply=lean&since=999")["events"], Document::list());
}

TEST(SiteApi, ARulingOverturnsAWaitingChallengeUntilBothAgreeAgain) {
  TestSite site;
  site.enrol_pair("hussar-pistol", officer("A"), officer("B"));
  site.api(site.anna, "/challenges",
           R"({"challenger":1,"opponent":2,"settings":{"kind":"to_death","distance":10}})");
  const auto rule = [&](const std::string& settings) {
    site.api(site.keeper, "/rules/hussar-pistol/rulings", R"({"settings":)" + settings + "}");
    return site.api(site.visitor, "/challenges/1");
  };
  const auto accept = [&](const std::string& body) {
    return site.ask(site.boris, "/api/v1/challenges/1/accept", body);
  };
  // Neither the default nor what was agreed overturns anything.
  EXPECT_EQ(rule(R"({"cooldown_days":5,"distance":10})")["obstacle"], nullptr);

  EXPECT_EQ(rule(R"({"kind":"one_shot"})")["ruled_settings"]["kind"], "one_shot");
  EXPECT_EQ(accept("{}").status, 409);
  EXPECT_THAT(accept("{}").body, HasSubstr("to the death → one shot"));
  const Document told = site.api(site.visitor, "/feed?character=1")["events"];
  ASSERT_EQ(told.items().size(), 1U);
  EXPECT_EQ(told.at(0)["kind"], "overturned");

  EXPECT_EQ(site.api(site.anna, "/challenges/1/renew", "{}")["renewals"], 1);
  EXPECT_THAT(accept(R"({"renewals":0})").body, HasSubstr("since you saw them"));
  EXPECT_EQ(accept(R"({"renewals":1})").status, 200);
  const Document settings = site.api(site.visitor, "/fights/1/proof")["opening"]["lineup"]["settings"];
  EXPECT_EQ(settings["kind"], "one_shot");
  EXPECT_EQ(settings["distance"].text(), "10");
}

TEST(SiteApi, TakingAChoiceFromThePlayersOverturnsWhatTheyChose) {
  TestSite site;
  site.enrol_pair("hussar-pistol", officer("A"), officer("B"));
  site.api(site.keeper, "/rules/hussar-pistol/rulings", R"({"players_choose":true})");
  site.api(site.anna, "/challenges", R"({"challenger":1,"opponent":2,"settings":{"cooldown_days":0}})");
  site.api(site.keeper, "/rules/hussar-pistol/rulings", "{}");
  EXPECT_THAT(site.api(site.visitor, "/challenges/1")["obstacle"].text(), HasSubstr("0 → 5"));
}

TEST(SiteApi, RulesThatTheClubLacksLeadToAnExplanation) {
  TestSite site;
  site.api(site.keeper, "/editor/publish", R"({"name":"mine","source":"fight:\n  draw"})");
  site.enrol_pair("mine", R"({"name":"A"})", R"({"name":"B"})");
  site.api(site.anna, "/challenges", R"({"challenger":1,"opponent":2})");
  EXPECT_EQ(site.api(site.keeper, "/club/rules", R"({"remove":["mine"]})")["rules"], Document::list());

  for (const auto& [path, words] : {std::pair("/challenges/1", "no longer has the rules “mine”"),
                                    std::pair("/challenges/new?challenger=1", "which the club does not have"),
                                    std::pair("/challenges/new", "which the club does not have")}) {
    const http::Response page = site.ask(site.anna, path);
    EXPECT_EQ(page.status, 200) << path;
    EXPECT_THAT(page.body, ::testing::AllOf(HasSubstr(words), Not(HasSubstr("/rules/mine"))));
  }
  EXPECT_EQ(site.ask(site.boris, "/api/v1/challenges/1/accept", "{}").status, 409);
  EXPECT_EQ(site.ask(site.boris, "/api/v1/challenges", R"({"challenger":2,"opponent":1})").status, 409);
  EXPECT_EQ(site.api(site.boris, "/challenges/1/decline", "{}")["state"], "declined");
}

TEST(SiteApi, OverflowIsTheInputsFault) {
  TestSite site;
  // Every known overflow is caught nearer to its cause, so the calculation's clock stands in for an unknown
  // one.
  site.state.options.stopwatch = []() -> web::Moment {
    throw ArithmeticError(ArithmeticError::Cause::overflow);
  };
  const http::Response response = site.ask(site.visitor, "/api/v1/odds", pistol_duel());
  EXPECT_EQ(response.status, 400);
  EXPECT_THAT(response.body, HasSubstr("too large to work with exactly"));
}

}  // namespace
}  // namespace sekundant::test
