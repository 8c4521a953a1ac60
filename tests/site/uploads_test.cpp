// Backups that are uploaded, honest and not.
#include <gmock/gmock.h>

#include <filesystem>

#include "club/state/backup.h"
#include "club/storage/checksum.h"
#include "site/test_host.h"

namespace sekundant::test {
namespace {

using testing::HasSubstr;

const Document agreed = Document::table({{"discard_newer", true}});

// As one would who knows the format: the checksum is made right again.
std::string tampered(const std::string& download, const std::string& sql) {
  const Scratch scratch;
  const std::string file = scratch.write("copy.db", download);
  {
    club::Database database(file);
    database.run_script(sql);
    club::reset_checksum(database);
  }
  return content_of(file);
}

TEST(Uploads, AFileThatIsNotAWholeBackupIsRefusedByItsOwnNameAndLeavesNothing) {
  TestSite source;
  source.api(source.keeper, "/editor/publish", R"({"name":"own","source":"fight:\n    draw\n"})");
  source.start_fight(source.enrol_pair("trg", brawler("A"), brawler("B")));
  const std::string good = club::download_of(source.club);
  std::string flipped = good;
  flipped[good.find("Boris")] = 'M';
  std::string many_views;
  for (int view = 0; view < 2'000; ++view)
    many_views += "CREATE VIEW v" + std::to_string(view) + " AS SELECT 1;";
  const std::string endless =
      " AS WITH RECURSIVE n(a) AS (SELECT 1 UNION ALL SELECT a FROM n) SELECT max(a) AS application_id FROM "
      "n";
  const std::vector<std::pair<std::string, std::string>> files{
      {"", "Choose the backup"},
      {"Имя;Звание\n", "mine.db is not a backup"},
      {good.substr(0, good.size() / 2), "mine.db is damaged"},
      {flipped, "mine.db is damaged"},
      {tampered(good, "PRAGMA user_version = 99"), "newer"},
      {tampered(good, "PRAGMA user_version = 1"), "did not make"},
      {tampered(good,
                "CREATE TRIGGER t AFTER INSERT ON restores BEGIN UPDATE fights SET secret = 'known'; END"),
       "did not make"},
      {tampered(good, "CREATE VIEW pragma_application_id" + endless), "did not make"},
      {tampered(good, "CREATE INDEX i ON links (zeroblob(id))"), "did not make"},
      {tampered(good, "BEGIN;" + many_views + "COMMIT"), "mine.db is damaged"},
      {tampered(good, "UPDATE entries SET entry = json_set(entry, '$.link', hex(zeroblob(32)))"),
       "mine.db is damaged"},
      {tampered(good, "UPDATE rule_texts SET sources = replace(sources, 'draw', 'draw ')"),
       "mine.db is damaged"},
      {tampered(good, "UPDATE keys SET signing_key = 'x'"), "mine.db is damaged"},
      {tampered(good, "INSERT INTO keys SELECT * FROM keys"), "mine.db is damaged"},
      {tampered(good, "DELETE FROM characters"), "mine.db is damaged"},
      {tampered(good, R"(INSERT INTO settings VALUES ('profile', '{"time_zone":"Nowhere"}'))"), "zone"},
      {tampered(good, "INSERT INTO settings VALUES ('ballast', hex(zeroblob(700000)))"), "quota of 1 MiB"}};
  TestHost server;
  server.run({"quotas", "--mebibytes", "1"}).json();
  for (const auto& [file, cause] : files) {
    const http::Response response = server.send(upload_of(server.host, "/api/v1/clubs/upload", file));
    ASSERT_THAT(response.status, testing::AnyOf(400, 409)) << cause;
    EXPECT_THAT(response.body, testing::AllOf(HasSubstr(cause), HasSubstr(R"("field":"file")"),
                                              testing::Not(HasSubstr(server.scratch.path("")))));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(server.scratch.path("")), {}), 1) << cause;
  }
  EXPECT_EQ(server.send(upload_of(server.host, "/api/v1/clubs/upload", tampered(good, "ANALYZE"))).status,
            200);
}

TEST(Uploads, OnlyTheRowsComeOverAndNoSecretOfTheDice) {
  TestSite source;
  source.start_fight(source.enrol_pair("trg", brawler("A"), brawler("B")));
  club::back_up(source.club, source.scratch.path("whole.db"));
  const std::string hidden(100, 'Q');
  TestHost server;
  const std::string upload = content_of(source.scratch.path("whole.db")) + hidden;
  EXPECT_EQ(
      server.send(upload_of(server.host, "/api/v1/clubs/upload", upload, Document::table({{"address", "a"}})))
          .status,
      200);
  EXPECT_EQ(server.api(source.anna, "a", "/me")["name"].text(), "Anna");
  server.start_again();
  EXPECT_EQ(content_of(server.file_of("a")).find(hidden), std::string::npos);
  for (const char* secret : {"SELECT secret FROM fights", "SELECT next_roll_secret FROM keys"})
    EXPECT_NE(club::Database(server.file_of("a")).value(secret).text(),
              source.club.database().value(secret).text());
}

TEST(Uploads, TheFirstReleasesClubCanBeBrought) {
  TestHost server;
  const std::string file = content_of(project_path("tests/release/0.1.0/club.db"));
  const http::Response response = server.send(
      upload_of(server.host, "/api/v1/clubs/upload", file, Document::table({{"address", "old"}})));
  ASSERT_EQ(response.status, 200) << response.body;
  EXPECT_EQ(server.ask({}, "/c/old/fights/1").status, 200);
  EXPECT_EQ(run_cli({"club", "check", "--club", server.file_of("old")}).status, 0);
}

TEST(Uploads, ARestoreTakesBackTheGameButNotWhoMayComeIn) {
  TestSite site;
  site.enrol_pair("trg", brawler("A"), brawler("B"));
  const std::string invitation = site.api(site.keeper, "/invitations", "{}")["url"].text();
  const std::string backup = club::download_of(site.club);
  site.api(site.keeper, "/characters/1/status", R"({"status":"retired"})");
  site.api(site.keeper, "/invitations/1/revoke", "{}");
  site.api(site.keeper, "/club", R"({"visibility":"members"})");
  const Guest anna = site.sign_in(site.api(site.anna, "/me/link", R"({"replace":true})")["secret"].text());
  const Guest later = site.sign_in(site.api(site.keeper, "/keepers", R"({"name":"Later"})")["secret"].text());

  TestSite other;
  EXPECT_THAT(site.upload(later, "/api/v1/restore", club::download_of(other.club), agreed).body,
              HasSubstr("another club"));
  EXPECT_EQ(site.upload(later, "/api/v1/restore", backup).status, 400);
  EXPECT_EQ(site.api(site.keeper, "/characters/1")["status"].text(), "retired");
  const Guest restorer = guest_from(site.upload(later, "/restore", backup, agreed), "");
  EXPECT_EQ(site.api(site.keeper, "/characters/1")["status"].text(), "standing");
  EXPECT_THAT(site.ask(restorer, "/keeper").body, HasSubstr("Keeper Later"))
      << "The backup did not know his link.";
  EXPECT_EQ(site.ask(anna, "/characters").status, 200);
  EXPECT_EQ(site.ask({}, "/characters").status, 401);
  EXPECT_EQ(site.ask(site.anna, "/api/v1/me").status, 401);
  EXPECT_EQ(site.ask({}, "/api/v1/join", Document::table({{"invitation", invitation}, {"name", "N"}}).json())
                .status,
            403);
  EXPECT_EQ(run_cli({"club", "show", "A", "--json", "--club", site.club.path() + ".before-upload"})
                .json()["status"]
                .text(),
            "retired");
}

}  // namespace
}  // namespace sekundant::test
