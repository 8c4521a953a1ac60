// A hidden roll's result reaches nobody but a keeper, by any page or route, until it is revealed.
#include "club/state/backup.h"
#include "club/state/rolls.h"
#include "site/test_site.h"
#include "tools/proof/continuation.h"

namespace sekundant::test {
namespace {

TEST(HiddenRolls, ShowTheirResultToKeepersAloneUntilRevealed) {
  TestSite site;
  site.enrol_pair("hussar-pistol", officer("X"), officer("Y"));
  const Document own = site.api(
      site.anna, "/rolls", R"({"character":1,"expression":"d1+987654321","purpose":"trap","hidden":true})");
  EXPECT_TRUE(own["hidden"].is_true());
  // A short total would turn up by chance in a hash or a key's fingerprint.
  const std::string total = "987654322";
  EXPECT_THAT(own.json(), testing::Not(testing::HasSubstr(total)));
  const auto shows = [&](const Guest& guest, const std::string& path) {
    const http::Response response = site.ask(guest, path);
    EXPECT_EQ(response.status, 200) << path;
    return response.body.find(total) != std::string::npos;
  };
  for (const char* path : {"/rolls/1", "/rolls/1/proof.json", "/dice", "/characters/1", "/api/v1/rolls",
                           "/api/v1/rolls/1", "/api/v1/rolls/1/proof"})
    EXPECT_FALSE(shows(site.anna, path) || shows(site.visitor, path)) << path;
  EXPECT_TRUE(shows(site.keeper, "/rolls/1"));
  EXPECT_EQ(site.ask(site.anna, "/api/v1/rolls/1/throw", R"({"phrase":"again"})").status, 409);

  const Document before = site.api(site.visitor, "/rolls/1/proof");
  const std::string backup = site.scratch.path("backup.db");
  club::back_up(site.club, backup);
  club::restore(site.club, backup);
  EXPECT_EQ(site.api(site.keeper, "/rolls/1/reveal", "{}")["total"].text(), total);
  for (const char* path : {"/rolls/1", "/dice", "/api/v1/rolls/1"})
    EXPECT_TRUE(shows(site.visitor, path)) << path;
  EXPECT_EQ(proof::continuation_of(before, site.api(site.visitor, "/rolls/1/proof")).kind,
            proof::Continuation::Kind::continues);
  EXPECT_EQ(site.ask(site.keeper, "/api/v1/rolls/1/reveal", "{}").status, 409);
}

TEST(PlayersRolls, WithNoCharacterCannotPassForACharacters) {
  TestSite site;
  site.enrol_pair("hussar-pistol", officer("Anna"), officer("Y"));
  EXPECT_EQ(site.api(site.anna, "/rolls", R"({"expression":"d6","purpose":"luck"})")["who"].text(),
            "Anna (player)");
}

}  // namespace
}  // namespace sekundant::test
