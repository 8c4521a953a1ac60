// Invitations, applications, several keepers, and one's own link.
#include <gmock/gmock.h>
#include <set>

#include "club/state/applications.h"
#include "club/state/invitations.h"
#include "site/test_site.h"

namespace sekundant::test {
namespace {

using testing::HasSubstr;

class Membership : public testing::Test {
 protected:
  http::Response knock(const std::string& name) {
    return site.ask({}, "/api/v1/join", Document::table({{"invitation", invitation}, {"name", name}}).json());
  }
  Guest newcomer(const std::string& name) { return {parse_json(knock(name).body, "")["secret"].text()}; }
  http::Response send_in(const Guest& player, const std::string& name, const std::string& more = {}) {
    return site.ask(player, "/api/v1/applications",
                    R"({"rules":"pool","fighter":[{"name":")" + name + "\"}]" + more + "}");
  }

  TestSite site;
  std::string invitation = site.api(site.keeper, "/invitations", "{}")["url"].text();
};

TEST_F(Membership, TheKeeperApprovesOnlyTheSheetThatHeSaw) {
  const Guest player = newcomer("Anna");
  send_in(player, "Meek");
  EXPECT_EQ(send_in(newcomer("Boris"), "Theft", R"(,"replaces":1)").status, 403);
  EXPECT_EQ(send_in(player, "", R"(,"replaces":1)").status, 400);
  EXPECT_EQ(club::applications(site.club).size(), 1) << "A refused correction leaves the first.";
  send_in(player, "Mighty", R"(,"replaces":1)");
  EXPECT_EQ(site.ask(site.keeper, "/api/v1/applications/1/approve", "{}").status, 404);
  EXPECT_TRUE(site.api({}, "/characters")["characters"].items().empty());
  site.api(site.keeper, "/applications/2/approve", "{}");
  send_in(player, "Second");
  site.api(site.keeper, "/applications/3/approve", "{}");
  EXPECT_EQ(site.api(player, "/me")["characters"].json(), "[1,2]");
}

TEST_F(Membership, ACorrectionThatIsSentTwiceGetsTheSameAnswer) {
  const Guest player = newcomer("Anna");
  send_in(player, "Meek");
  for (int attempt = 0; attempt < 2; ++attempt)
    EXPECT_EQ(parse_json(send_in(player, "Mighty", R"(,"replaces":1,"request":"r")").body, "")["id"], 2);
  EXPECT_EQ(club::applications(site.club).size(), 1);
}

TEST_F(Membership, OfTwoWithOneNameTheSecondWaitsAndIsNotLost) {
  for (const char* player : {"Anna", "Boris"}) send_in(newcomer(player), "Raven");
  site.api(site.keeper, "/applications/1/approve", "{}");
  EXPECT_THAT(site.ask(site.keeper, "/api/v1/applications/2/approve", "{}").body, HasSubstr("Raven"));
  EXPECT_EQ(site.api(site.keeper, "/applications/2/return", R"({"note":"Taken"})")["state"].text(),
            "returned");
  EXPECT_EQ(send_in(newcomer("Clara"), "raven").status, 409);
}

TEST_F(Membership, APlayerSeesOnlyHisOwnAndPastesOneAtATime) {
  const Guest anna = newcomer("Anna");
  send_in(newcomer("Boris"), "Hidden");
  EXPECT_TRUE(site.api(anna, "/applications")["applications"].items().empty());
  EXPECT_THAT(site.ask(anna, "/api/v1/applications", R"({"rules":"pool","text":"name,dice\nA,2\nB,3"})").body,
              HasSubstr("2 sheets"));
  const Document sent =
      site.api(anna, "/applications", R"({"rules":"pool","text":"Name: A\nDice: 2\nHorse: bay"})");
  EXPECT_EQ(sent["sheet"]["dice"].text(), "2");
  EXPECT_THAT(sent["warnings"].json(), HasSubstr("Horse"));
}

TEST_F(Membership, ThreeOutOfFiveIsNeverSilentlyFive) {
  site.api(site.keeper, "/editor/publish",
           R"({"name":"own","source":"sheet:\n    skill: whole 1..5\nfight:\n    draw\n"})");
  const Guest anna = newcomer("Anna");
  const auto paste = [&](const std::string& value) {
    return site
        .ask(anna, "/api/v1/applications",
             R"({"rules":"own","preview":true,"text":"Name: A\nSkill: )" + value + "\"}")
        .body;
  };
  EXPECT_THAT(paste("3/5"), HasSubstr("may mean 3 out of 5"));
  EXPECT_THAT(paste("2 / 4"), testing::AllOf(HasSubstr(R"("skill":4)"), HasSubstr("the last one counts")));
  EXPECT_THAT(paste("5/5"), HasSubstr(R"("skill":5)"));
}

TEST_F(Membership, NewcomersAndTheirApplicationsAreLimitedAndCanBeDismissedAtOnce) {
  const Guest member = newcomer("Member");
  for (int sent = 0; sent <= club::most_applications; ++sent)
    EXPECT_EQ(send_in(member, "N" + std::to_string(sent)).status, sent < club::most_applications ? 200 : 409);
  site.api(site.keeper, "/applications/1/approve", "{}");
  send_in(newcomer("Spam"), "Spam");
  for (int joined = 1; joined < club::most_newcomers; ++joined) club::issue_newcomer_link(site.club, "Spam");
  EXPECT_EQ(knock("Late").status, 409);
  site.api(site.keeper, "/invitations/1/revoke", R"({"dismiss":true})");
  EXPECT_EQ(knock("Late").status, 403);
  EXPECT_EQ(club::player_links(site.club).size(), 1);
  EXPECT_EQ(club::applications(site.club).size(), club::most_applications - 1);
}

TEST_F(Membership, TheAuditNamesWhoDidWhatAndAHistoryDoesNot) {
  const Guest second{site.api(site.keeper, "/keepers", R"({"name":"Denis"})")["secret"].text()};
  const std::string fight = site.start_fight(site.enrol_pair("trg", brawler("A"), brawler("B")));
  site.api(second, fight + "/tactics", "{}");
  site.api(second, "/characters/1", R"({"sheet":{"strength":6}})");
  std::map<std::string, std::set<std::string>> authors;
  const Document audit = site.api(site.keeper, "/audit");
  for (const Document& change : audit["changes"].items())
    authors[change["kind"].text()].insert(change["by"].text());
  EXPECT_THAT(authors["edit"], testing::ElementsAre("Keeper Denis"));
  EXPECT_THAT(authors["tactics"], testing::ElementsAre("Keeper Denis"));
  EXPECT_THAT(authors["enrol"], testing::ElementsAre("Keeper"));
  EXPECT_THAT(authors["challenge"], testing::ElementsAre("Anna", "Boris"));
  EXPECT_THAT(authors["fight"], testing::ElementsAre("")) << "A fight's result is nobody's doing.";
  EXPECT_THAT(site.api({}, "/characters/1").json(), testing::Not(HasSubstr("Denis")));

  site.api(second, "/keepers/1/revoke", "{}");
  EXPECT_EQ(site.ask(site.keeper, "/keeper").status, 401);
  EXPECT_EQ(site.ask(second, "/api/v1/keepers/2/revoke", "{}").status, 409);
}

TEST_F(Membership, ASecondDeviceLeavesTheFirstLinkWorkingUntilItIsReplacedOrRevoked) {
  const Guest first = newcomer("Anna");
  const auto status = [&](const Guest& guest) { return site.ask(guest, "/api/v1/me").status; };
  const auto another = [&](const Guest& guest, const std::string& json) {
    return Guest{site.api(guest, "/me/link", json)["secret"].text()};
  };
  const Guest second = another(first, "{}");
  const Guest browser = site.sign_in(second.secret);
  EXPECT_EQ(std::pair(status(first), status(second)), std::pair(200, 200));
  for (int made = 1; made < club::most_spare_links; ++made) another(first, "{}");
  EXPECT_EQ(site.ask(first, "/api/v1/me/link", "{}").status, 409);
  const Guest fresh = another(second, R"({"replace":true})");
  EXPECT_EQ(std::tuple(status(first), status(second), site.ask(browser, "/me").status, status(fresh)),
            std::tuple(401, 401, 401, 200));
  const Guest spare = another(fresh, "{}");
  site.api(site.keeper, "/links/2/revoke", "{}");
  EXPECT_EQ(std::pair(status(fresh), status(spare)), std::pair(401, 401));
}

TEST_F(Membership, OnlyHisOwnWholeLinkCountsAsSaved) {
  const Guest player =
      guest_from(site.ask({}, "/join", "name=Anna&invitation=" + http::percent_encoded(invitation)), "");
  const std::string page = site.ask(player, "/me/link", "").body;
  const std::string secret = page.substr(page.find("/enter#") + 7, 64);
  for (const std::string& wrong : {secret.substr(0, 63), site.keeper.secret})
    EXPECT_EQ(site.ask(player, "/me/saved", "link=" + wrong).status, 400);
  EXPECT_THAT(site.ask(player, "/").body, HasSubstr("Save your link"));
  EXPECT_EQ(site.ask(player, "/me/saved", "link=" + secret).status, 303);
  EXPECT_THAT(site.ask(player, "/").body, testing::Not(HasSubstr("Save your link")));
}

}  // namespace
}  // namespace sekundant::test
