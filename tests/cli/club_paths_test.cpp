// The club commands when they are pointed at the wrong file.
#include <gmock/gmock.h>

#include "support/cli.h"
#include "support/files.h"

namespace sekundant {
namespace {

TEST(ClubPaths, AMistypedPathIsNeitherBackedUpNorCalledSound) {
  const test::Scratch scratch;
  const std::string typo = scratch.path("typo.db");
  EXPECT_EQ(test::run_cli({"club", "backup", scratch.path("copy.db"), "--club", typo}).status, 2);
  EXPECT_EQ(test::run_cli({"club", "check", "--club", typo}).status, 2);
  EXPECT_THAT(test::run_cli({"fight", "show", "1", "--club", typo}).err, testing::HasSubstr("no club at"));
  EXPECT_FALSE(std::filesystem::exists(typo));
}

TEST(ClubPaths, RestoreIntoANewFileBeginsNoNewClub) {
  const test::Scratch scratch;
  const auto key_in = [&](const char* name) {
    return test::run_cli({"club", "key", "--json", "--club", scratch.path(name)}).json()["key"].text();
  };
  const std::string key = key_in("old.db");
  EXPECT_THAT(
      test::run_cli({"club", "restore", scratch.path("old.db"), "--club", scratch.path("new.db")}).err,
      testing::AllOf(testing::HasSubstr("goes into a new file"),
                     testing::Not(testing::HasSubstr("new club"))));
  EXPECT_EQ(key_in("new.db"), key);
}

TEST(ClubPaths, RestoreTellsAnotherClubsBackup) {
  const test::Scratch scratch;
  for (const char* name : {"ours.db", "theirs.db"}) {
    test::run_cli(
        {"rolls", "add", "d6", "--who", "A", "--for", "luck", "--json", "--club", scratch.path(name)})
        .json();
  }
  const test::Ran ran =
      test::run_cli({"club", "restore", scratch.path("theirs.db"), "--club", scratch.path("ours.db")});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, testing::HasSubstr("another club"));
}

}  // namespace
}  // namespace sekundant
