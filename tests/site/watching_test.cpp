// A page that renews itself does so when it would look different, and only then.
#include <gmock/gmock.h>

#include "site/test_site.h"

namespace sekundant::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class OpenPage {
 public:
  OpenPage(TestSite& site, Guest guest, std::string path)
      : html(site.ask(guest, path).body), site_(site), guest_(std::move(guest)), path_(std::move(path)) {}

  // As the page's script does it.
  bool renews() {
    const Document answer = parse_json(site_.ask(guest_, attribute("data-watch")).body, "version");
    if (answer["version"].text() == attribute("data-version")) return false;
    html = site_.ask(guest_, path_).body;
    return true;
  }

  std::string html;

 private:
  std::string attribute(const std::string& name) const {
    const std::size_t start = html.find(name + "=\"") + name.size() + 2;
    return html.substr(start, html.find('"', start) - start);
  }

  TestSite& site_;
  Guest guest_;
  std::string path_;
};

TEST(SiteWatching, AMoveRenewsTheFirstPageOfItsPlayersAlone) {
  TestSite site;
  const std::string fight = site.start_fight(site.enrol_pair("trg", brawler("A"), brawler("B")));
  OpenPage visitors(site, site.visitor, "/?lang=ru");
  OpenPage keepers(site, site.keeper, "/");
  OpenPage boriss(site, site.boris, "/");
  EXPECT_THAT(boriss.html, Not(HasSubstr("row yours")));
  site.api(site.anna, fight + "/moves", R"({"move":{"actor":"A","action":"rest"}})");
  EXPECT_FALSE(visitors.renews());
  EXPECT_FALSE(keepers.renews());
  EXPECT_TRUE(boriss.renews());
  EXPECT_THAT(boriss.html, HasSubstr("row yours"));
  EXPECT_THAT(site.ask(site.visitor, "/").body, Not(HasSubstr("row yours")));
}

TEST(SiteWatching, TheFirstPageFollowsAFightFromItsOpeningToItsEnd) {
  TestSite site;
  const std::int64_t first = site.enrol_pair("trg", brawler("A"), brawler("B"));
  OpenPage page(site, site.visitor, "/");
  site.enrol_pair("trg", brawler("C"), brawler("D"));
  EXPECT_FALSE(page.renews()) << "It does not show those who have not fought.";
  const std::string fight = site.open_fight(first);
  EXPECT_TRUE(page.renews());
  site.api(site.anna, fight + "/phrases", R"({"fighter":"A","phrase":"a"})");
  EXPECT_FALSE(page.renews());
  site.api(site.boris, fight + "/phrases", R"({"fighter":"B","phrase":"b"})");
  EXPECT_TRUE(page.renews());
  site.api(site.anna, fight + "/moves", R"({"move":{"actor":"A","action":"yield"}})");
  EXPECT_TRUE(page.renews());
  EXPECT_THAT(page.html, HasSubstr("standings"));
  site.api(site.keeper, "/club", R"({"about":"A new motto"})");
  EXPECT_TRUE(page.renews());
  EXPECT_THAT(page.html, HasSubstr(R"(motto">A new motto)"));
}

TEST(SiteWatching, AChallengeIsRenewedByItsOwnNews) {
  TestSite site;
  site.enrol_pair("trg", brawler("A"), brawler("B"));
  site.api(site.anna, "/challenges", R"({"challenger":1,"opponent":2})");
  OpenPage page(site, site.anna, "/challenges/1");
  site.start_fight(site.enrol_pair("trg", brawler("C"), brawler("D")));
  EXPECT_FALSE(page.renews());
  site.api(site.boris, "/challenges/1/decline", "{}");
  EXPECT_TRUE(page.renews());
}

}  // namespace
}  // namespace sekundant::test
