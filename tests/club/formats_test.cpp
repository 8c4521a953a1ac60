// The club's tables against those of the last release. tests/release/ opens that club and plays it on.
#include "club/fixture.h"
#include "club/storage/schema.h"

namespace sekundant::club {
namespace {

using Formats = ClubTest;

TEST_F(Formats, TheTablesChangeOnlyWithTheVersion) {
  const auto columns_in = [](Database& database) {
    return database
        .value(
            "SELECT group_concat(name, ' ') FROM (SELECT t.name || '.' || c.name AS name "
            "FROM sqlite_schema t, pragma_table_info(t.name) c ORDER BY t.name, c.cid)")
        .text();
  };
  Database released(
      scratch.write("released.db", test::content_of(test::project_path("tests/release/0.1.0/club.db"))));
  EXPECT_THAT(columns_in(released), HasSubstr("fights.opening"));
  EXPECT_EQ(columns_in(club.database()) == columns_in(released),
            released.value("PRAGMA user_version").whole() == schema_version);
}

}  // namespace
}  // namespace sekundant::club
