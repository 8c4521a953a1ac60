// Bringing the first release's club up to date. tests/release/ plays that club on from outside.
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <future>
#include <set>

#include "club/fixture.h"
#include "club/state/backup.h"
#include "club/state/feed.h"
#include "club/state/rolls.h"
#include "club/storage/schema.h"
#include "tools/proof/verify.h"

namespace sekundant::club {
namespace {

class Migration : public ClubTest {
 protected:
  std::string released_club(const std::string& name) {
    return scratch.write(name, test::content_of(test::project_path("tests/release/0.1.0/club.db")));
  }
  // Soon after the released club was made, so that no deadline has passed.
  static std::int64_t then() { return 1'738'070'000; }

  static std::string tables_in(Database& database) {
    return database.value("SELECT group_concat(sql) FROM (SELECT sql FROM sqlite_schema ORDER BY name)")
        .text();
  }
  static std::string columns_in(Database& database) {
    return database
        .value(
            "SELECT group_concat(name, ' ') FROM (SELECT t.name || '.' || c.name || c.type AS name "
            "FROM sqlite_schema t, pragma_table_info(t.name) c ORDER BY t.name, c.cid)")
        .text();
  }

  static void expect_plays_on(Club& old) {
    check_club(old);
    const Fight fight = make_move(old, 3, table_of("actor='Гасконец', action='fence', technique='lunge'"));
    EXPECT_EQ(fight.record.entries().back()["secrets"].items().size(), 2U);
    EXPECT_TRUE(proof::verify(fight_proof(old, 3)).fight);
    EXPECT_TRUE(throw_roll(old, 2, "at last").is_thrown());
  }
};

TEST_F(Migration, GivesAnOldFileTheTablesOfANewOneAfterCopyingIt) {
  const std::string file = released_club("old.db");
  Database untouched(released_club("untouched.db"));
  Club old(file, then);
  EXPECT_EQ(version_of(old.database()), schema_version());
  EXPECT_THAT(columns_in(old.database()), HasSubstr("feed.kind"));
  EXPECT_EQ(columns_in(old.database()), columns_in(club.database()));
  expect_plays_on(old);

  Database copy(old.safety_copy().value());
  EXPECT_EQ(version_of(copy), 1);
  EXPECT_EQ(tables_in(copy), tables_in(untouched));
  EXPECT_EQ(copy.value("SELECT count(*) FROM entries").whole(),
            untouched.value("SELECT count(*) FROM entries").whole());
  EXPECT_EQ(std::filesystem::status(*old.safety_copy()).permissions(),
            std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
  EXPECT_FALSE(Club(file, then).safety_copy());
  EXPECT_FALSE(club.safety_copy());
}

TEST_F(Migration, KeepsWhatAKilledReleaseLeftInItsLog) {
  const std::string file = released_club("old.db");
  {
    Database killed(file);
    killed.allow_checkpoint(false);
    killed.run("INSERT INTO settings VALUES ('motto', '\"logged\"')");
  }
  ASSERT_GT(std::filesystem::file_size(file + "-wal"), 0U);
  const std::string safety_copy = Club(file, then).safety_copy().value();
  EXPECT_FALSE(std::filesystem::exists(file + "-wal"));
  for (const std::string& one : {file, safety_copy}) {
    Club alone(scratch.write("alone.db", test::content_of(one)), then);
    EXPECT_EQ(setting(alone, "motto"), "logged");
    EXPECT_EQ(alone.database().value("PRAGMA journal_mode").text(), "delete");
    check_club(alone);
  }
}

TEST_F(Migration, AFileThatWasPartedFromItsLogBeginsNoNewClub) {
  const std::string file = scratch.write("parted.db", "");
  Database(file).run_script("PRAGMA journal_mode = WAL");
  const std::string before = test::content_of(file);
  EXPECT_THAT(problem_of([&] { Club(file, then); }), HasSubstr("is empty"));
  EXPECT_EQ(test::content_of(file), before);
}

TEST_F(Migration, SeveralMayOpenAnOldFileAtOnce) {
  const std::string file = released_club("old.db");
  std::vector<std::future<bool>> openings(4);
  for (auto& opening : openings)
    opening = std::async(std::launch::async, [&] { return Club(file, then).safety_copy().has_value(); });
  EXPECT_EQ(std::ranges::count_if(openings, [](auto& opening) { return opening.get(); }), 1);
  Club old(file, then);
  expect_plays_on(old);
}

int statements_left = 0;

// Every connection of this process then counts the statements that may change a file, and the process dies
// before the last.
void die_before_statement(int number) {
  statements_left = number;
  const auto watch = +[](sqlite3* connection, char**, const sqlite3_api_routines*) {
    const auto count = [](unsigned, void*, void*, void* text) {
      const std::string_view sql = static_cast<const char*>(text);
      if (sql.starts_with("SELECT") || sql.starts_with("--") || sql.starts_with("CREATE TEMP")) return 0;
      return --statements_left == 0 ? std::raise(SIGKILL) : 0;
    };
    return sqlite3_trace_v2(connection, SQLITE_TRACE_STMT, count, nullptr);
  };
  sqlite3_auto_extension(reinterpret_cast<void (*)()>(watch));  // NOLINT
}

TEST_F(Migration, IsAllOrNothingWhereverItIsKilled) {
  Database untouched(released_club("untouched.db"));
  std::set<int> versions_left;
  for (int statement = 1, status = 1; status != 0; ++statement) {
    SCOPED_TRACE(statement);
    const std::string file = released_club("killed" + std::to_string(statement) + ".db");
    const pid_t child = fork();
    if (child == 0) {
      die_before_statement(statement);
      Club(file, then).transaction([] {});
      _exit(0);
    }
    ASSERT_EQ(waitpid(child, &status, 0), child);
    ASSERT_TRUE(status == 0 || WTERMSIG(status) == SIGKILL);
    {
      Database left(file);
      const int version = version_of(left);
      if (status != 0) versions_left.insert(version);
      EXPECT_EQ(columns_in(left), columns_in(version == 1 ? untouched : club.database()));
    }
    Club old(file, then);
    expect_plays_on(old);
  }
  EXPECT_THAT(versions_left, ::testing::ElementsAre(1, schema_version()));
}

TEST_F(Migration, AStepThatFailsLeavesTheFileAsItWas) {
  const std::string file = released_club("old.db");
  // The step's last statement adds this column.
  Database(file).run_script("ALTER TABLE rolls ADD COLUMN character INTEGER");
  EXPECT_THAT(problem_of([&] { Club(file, then); }), HasSubstr("duplicate column"));
  Database left(file);
  EXPECT_EQ(version_of(left), 1);
  EXPECT_THAT(columns_in(left), Not(HasSubstr("feed.")));
}

TEST_F(Migration, RestoreMigratesACopyOfAnOldBackup) {
  const std::string backup = released_club("backup.db");
  const std::string before = test::content_of(backup);
  now = then();
  restore(club, backup);
  EXPECT_EQ(test::content_of(backup), before);
  start_fight(club, 3, {"one", "two"});
  move(3, "actor='Маркиза', action='fence', technique='parry'");
  expect_plays_on(club);
  for (const auto& entry : std::filesystem::directory_iterator(scratch.path("")))
    EXPECT_THAT(entry.path().filename().string(), Not(HasSubstr("restoring")));
}

TEST_F(Migration, AFightInANewerLanguageIsNotCalledDamage) {
  open(clansmen());
  club.database().run("UPDATE fights SET opening = json_set(opening, '$.language', ?)",
                      {newest_language + 1});
  EXPECT_THAT(problem_of([&] { load_fight(club, 1); }), AllOf(HasSubstr("pdate"), Not(HasSubstr("damaged"))));
}

}  // namespace
}  // namespace sekundant::club
