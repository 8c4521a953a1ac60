// The club's file through crashes, full disks, locks, damage, backups and restores.
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <random>
#include <thread>

#include "base/document/parse.h"
#include "club/fixture.h"
#include "club/state/backup.h"
#include "club/state/export.h"
#include "club/state/rolls.h"
#include "club/storage/checksum.h"
#include "club/storage/schema.h"
#include "tools/proof/verify.h"

namespace {

// Told of each file or folder that this thread syncs.
thread_local std::function<void(const std::filesystem::path&)> on_sync;

int observed_sync(long call, int descriptor) {
  if (on_sync) on_sync(std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor)));
  return static_cast<int>(syscall(call, descriptor));
}

}  // namespace

// These take the place of the C library's, for SQLite too.
extern "C" int fsync(int fd) { return observed_sync(SYS_fsync, fd); }
extern "C" int fdatasync(int fildes) { return observed_sync(SYS_fdatasync, fildes); }

namespace sekundant::club {
namespace {

using ClubFile = ClubTest;
namespace fs = std::filesystem;

Club club_at(const std::string& path) {
  return {path, [] { return test::test_time; }};
}

// A connection must not cross a fork, so the file that children work on is never left open here.
class Crash : public ClubTest {
 protected:
  void SetUp() override {
    begin(clansmen());
    back_up(club, victim);
  }

  static void attack_in(Club& own, std::int64_t id, const std::string& phrase) {
    make_move(own, id, table_of("actor='A', action='attack', target='B'"), phrase, {.news_only = true});
  }

  // Makes moves in a child process, which is killed this long after it begins. Returns how many it
  // acknowledged.
  int moves_until_killed(std::int64_t id, const std::string& prefix, std::chrono::microseconds delay) {
    std::array<int, 2> pipe_ends{};
    EXPECT_EQ(pipe(pipe_ends.data()), 0);
    const pid_t child = fork();
    if (child == 0) {
      try {
        // As in a server, closing one connection is not the end of them all.
        const Club idle = club_at(victim);
        for (int number = 0; write(pipe_ends[1], "+", 1) == 1; ++number) {
          Club own = club_at(victim);
          attack_in(own, id, prefix + std::to_string(number));
        }
      } catch (...) {
        _exit(1);
      }
      _exit(1);
    }
    close(pipe_ends[1]);
    char mark = 0;
    EXPECT_EQ(read(pipe_ends[0], &mark, 1), 1);
    std::this_thread::sleep_for(delay);
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    EXPECT_TRUE(WIFSIGNALED(status)) << "a move failed by itself";
    int acknowledged = 0;
    while (read(pipe_ends[0], &mark, 1) == 1) ++acknowledged;
    close(pipe_ends[0]);
    return acknowledged;
  }

  std::string victim = scratch.path("victim.db");
};

TEST_F(Crash, NoAcknowledgedMoveIsLostInTwoHundredKills) {
  // The kills are spread over the time that two moves take on this machine, from opening the file to closing
  // it.
  const auto began = std::chrono::steady_clock::now();
  for (int i = 0; i < 4; ++i) {
    Club own = club_at(victim);
    attack_in(own, 1, "timing");
  }
  const auto span =
      std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - began) / 2;
  std::mt19937 random(1);
  std::int64_t id = 1;
  std::vector<Document> before;
  for (int round = 0; round < 200; ++round) {
    // A new fight now and then keeps the replays short.
    if (round % 20 == 0) {
      Club own = club_at(victim);
      abandon_fight(own, id, "enough");
      id = open_fight(own, terms_of(clansmen())).id;
      before = start_fight(own, id, {"x"}).record.entries();
    }
    const std::string prefix = std::to_string(round) + ":";
    const int acknowledged = moves_until_killed(id, prefix, span * (random() % 1000) / 1000);
    const bool was_writing = fs::exists(victim + "-journal");
    const std::string copy = scratch.write("copy.db", test::content_of(victim));
    Club own = club_at(victim);
    ASSERT_NO_THROW(expect_sound(own.database())) << round;
    const Document proof = fight_proof(own, id);
    ASSERT_NO_THROW(proof::verify(proof)) << round;
    const std::vector<Document>& entries = proof["entries"].items();
    ASSERT_GE(entries.size(), before.size() + acknowledged) << round;
    ASSERT_LE(entries.size(), before.size() + acknowledged + 1) << round;
    ASSERT_TRUE(std::equal(before.begin(), before.end(), entries.begin()));
    for (int number = 0; number < acknowledged; ++number)
      ASSERT_EQ(entries[before.size() + number]["declared"]["phrase"], prefix + std::to_string(number));

    // The copy may hold a move that the journal undid, but it lacks none unless it is refused.
    std::vector<Document> copied;
    const std::string verdict = problem_of([&] {
      Club alone = club_at(copy);
      expect_sound(alone.database());
      copied = load_fight(alone, id).record.entries();
    });
    if (copied.empty()) {
      ASSERT_TRUE(was_writing) << round << verdict;
      ASSERT_THAT(verdict, HasSubstr("is damaged"));
    } else {
      ASSERT_GE(copied.size(), entries.size()) << round;
      ASSERT_TRUE(std::equal(entries.begin(), entries.end(), copied.begin()));
    }
    before = entries;
  }
}

TEST_F(Crash, TheFileAloneHoldsEveryAnsweredRollWhileOthersRead) {
  const pid_t child = fork();
  if (child == 0) {
    Club reader = club_at(victim);
    Club writer = club_at(victim);
    // The rolls are made, and the process dies, in the middle of an export.
    problem_of([&] {
      export_club(reader, [&](std::string_view) {
        for (int i = 0; i < 20; ++i) add_roll(writer, {"Ян", "luck", "d6", ""});
        std::raise(SIGKILL);
      });
    });
    _exit(1);
  }
  int status = 0;
  waitpid(child, &status, 0);
  ASSERT_TRUE(WIFSIGNALED(status));
  Club alone = club_at(scratch.write("copy.db", test::content_of(victim)));
  check_club(alone);
  EXPECT_EQ(alone.public_key(), club.public_key());
  EXPECT_EQ(list_rolls(alone, {}).size(), 20U);
}

TEST_F(Crash, NoMixOfPagesFromBeforeAndAfterACommitPassesAsSound) {
  const auto exported = [](Club& own) {
    std::string text;
    export_club(own, [&](std::string_view piece) { text += piece; });
    return text;
  };
  const std::string before = test::content_of(victim);
  std::vector<std::string> wholes;
  {
    Club own = club_at(victim);
    wholes.push_back(exported(own));
    add_roll(own, {"Ян", "luck", "d6", ""});
    wholes.push_back(exported(own));
  }
  const std::string after = test::content_of(victim);
  ASSERT_EQ(before.size(), after.size());
  constexpr std::size_t page = 4096;
  std::vector<std::size_t> changed;
  for (std::size_t at = 0; at < after.size(); at += page) {
    if (before.compare(at, page, after, at, page) != 0) changed.push_back(at);
  }
  ASSERT_LE(changed.size(), 10U) << "too many mixes to try";

  int only_checksum_tells = 0;
  for (unsigned mix = 0; mix < 1U << changed.size(); ++mix) {
    SCOPED_TRACE(mix);
    std::string content = before;
    for (std::size_t i = 0; i < changed.size(); ++i) {
      if ((mix >> i & 1U) != 0) content.replace(changed[i], page, after, changed[i], page);
    }
    const std::string torn = scratch.write("torn.db", content);
    Club own = club_at(torn);
    const std::string verdict = problem_of([&] { check_club(own); });
    if (verdict.find("is damaged") == std::string::npos) {
      EXPECT_THAT(wholes, ::testing::Contains(exported(own)));
      continue;
    }
    if (verdict.find("checksum") == std::string::npos || ++only_checksum_tells > 1) continue;
    EXPECT_THAT(problem_of([&] { back_up(own, scratch.path("backup.db")); }), HasSubstr("checksum"));
    EXPECT_FALSE(fs::exists(scratch.path("backup.db")));
    EXPECT_THAT(problem_of([&] { restore(club, torn, true); }), HasSubstr("checksum"));
    change_setting(own, "name", "later", "A later change does not hide it.");
    EXPECT_THAT(problem_of([&] { check_club(own); }), HasSubstr("checksum"));
  }
  EXPECT_GT(only_checksum_tells, 0);
}

TEST_F(ClubFile, TheChecksumFollowsEveryKindOfChange) {
  Database& database = club.database();
  for (const char* change :
       {"INSERT INTO settings VALUES ('a', 1), ('b', 2)", "INSERT OR REPLACE INTO settings VALUES ('a', 3)",
        "UPDATE settings SET value = ''", "DELETE FROM settings"}) {
    database.rehearse([&] { database.run(change); });
    database.run(change);
    EXPECT_NO_THROW(check_club(club)) << change;
  }
  Database(path).run("INSERT INTO settings VALUES ('a', 1)");
  EXPECT_THAT(problem_of([&] { check_club(club); }), HasSubstr("checksum"));
}

TEST_F(ClubFile, TheHashOfARowNeverChanges) {
  // The first four bytes of SipHash-2-4, with a key of zeros, of "12:-734:Ян50:".
  EXPECT_EQ(club.database().value("SELECT row_hash(-7, 'Ян', NULL)").whole(), 0x5DD2F76B);
}

TEST_F(ClubFile, AnEmptyFileIsNotAClub) {
  const std::string empty = scratch.write("empty.db", "");
  const std::string backup = scratch.path("backup.db");
  for (const test::Ran& ran : {test::run_cli({"club", "check", "--club", empty}),
                               test::run_cli({"club", "backup", backup, "--club", empty})}) {
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("is empty"));
  }
  EXPECT_EQ(fs::file_size(empty), 0U);
  EXPECT_FALSE(fs::exists(backup));
  EXPECT_THAT(test::run_cli({"club", "key", "--club", empty}).err, HasSubstr("begins a new club"));
  EXPECT_EQ(test::run_cli({"club", "key", "--club", empty}).err, "");
}

TEST_F(ClubFile, ABackupIsSyncedBeforeItIsNamedAndItsNameAfter) {
  const fs::path folder = fs::canonical(scratch.path(""));
  const fs::path backup = folder / "backup.db";
  bool has_content = false;
  bool has_name = false;
  on_sync = [&](const fs::path& synced) {
    has_content |= synced.string().starts_with(backup.string()) && !synced.string().ends_with("-journal") &&
                   !fs::exists(backup);
    has_name |= synced == folder && fs::exists(backup);
  };
  back_up(club, backup);
  on_sync = {};
  EXPECT_TRUE(has_content);
  EXPECT_TRUE(has_name);
}

TEST_F(Crash, AFullDiskLosesNothingAndRollsNothing) {
  const pid_t child = fork();
  if (child == 0) {
    Club own = club_at(victim);
    load_fight(own, 1);
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit limit{5'000, 5'000};
    setrlimit(RLIMIT_FSIZE, &limit);
    _exit(problem_of([&] { attack_in(own, 1, "lost"); }).find("the disk is full") == std::string::npos ? 1
                                                                                                       : 0);
  }
  int status = -1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
  Club own = club_at(victim);
  EXPECT_EQ(fight_proof(own, 1), fight_proof(club, 1));
  attack_in(own, 1, "kept");
  check_club(own);
}

TEST_F(ClubFile, ALockedClubCanBeReadButNotChanged) {
  begin(clansmen());
  Club other = club_at(path);
  EXPECT_EQ(other.database().value("PRAGMA busy_timeout").whole(), lock_wait_milliseconds);
  other.database().run_script("PRAGMA busy_timeout = 10");
  club.database().transaction([&] {
    EXPECT_EQ(load_fight(other, 1).record.stage(), proof::Stage::waiting);
    EXPECT_THAT(problem_of([&] { abandon_fight(other, 1, "x"); }), HasSubstr("not freed in 5 s"));
  });
  EXPECT_EQ(abandon_fight(other, 1, "x").record.stage(), proof::Stage::abandoned);
}

TEST_F(ClubFile, AForeignOrNewerFileIsRefusedUntouched) {
  const auto expect_untouched = [&](const std::string& file, const std::string& cause) {
    fs::permissions(file, fs::perms::group_read, fs::perm_options::add);
    const std::string before = test::content_of(file);
    EXPECT_THAT(problem_of([&] { club_at(file); }), HasSubstr(cause));
    EXPECT_THAT(problem_of([&] { restore(club, file); }), HasSubstr(cause));
    EXPECT_EQ(test::content_of(file), before);
    EXPECT_FALSE(fs::exists(file + "-wal"));
    EXPECT_NE(fs::status(file).permissions() & fs::perms::group_read, fs::perms::none);
  };
  expect_untouched(scratch.write("notes.txt", std::string(500, 'x')), "not a Sekundant club");
  expect_untouched(scratch.write("one-byte.txt", "x"), "not a Sekundant club");
  fs::create_directory(scratch.path("folder"));
  EXPECT_THAT(problem_of([&] { club_at(scratch.path("folder")); }), HasSubstr("not a Sekundant club"));
  Database(scratch.write("other.db", "")).run_script("PRAGMA journal_mode = WAL; CREATE TABLE t (x)");
  expect_untouched(scratch.path("other.db"), "not a Sekundant club");
  back_up(club, scratch.path("newer.db"));
  Database(scratch.path("newer.db"))
      .run_script("PRAGMA user_version = " + std::to_string(schema_version() + 1));
  expect_untouched(scratch.path("newer.db"), "newer Sekundant");
  EXPECT_THAT(problem_of([&] { club_at(scratch.path("no/folder.db")); }), HasSubstr("folder exists"));
}

TEST_F(ClubFile, DamageIsNamed) {
  attack(begin(clansmen()).id);
  const std::string cut = scratch.path("cut.db");
  back_up(club, cut);
  fs::resize_file(cut, fs::file_size(cut) / 2);
  EXPECT_THAT(problem_of([&] { restore(club, cut, true); }), HasSubstr("is damaged"));
  EXPECT_THAT(problem_of([&] {
                Club own = club_at(cut);
                load_fight(own, 1);
              }),
              HasSubstr("is damaged"));

  check_club(club);
  club.database().run(R"(UPDATE entries SET entry = replace(entry, '"sides":3', '"sides":4'))");
  EXPECT_THAT(problem_of([&] { attack(1); }), AllOf(HasSubstr("is damaged"), HasSubstr("Entry 4")));
  EXPECT_THAT(problem_of([&] { check_club(club); }), HasSubstr("is damaged"));
}

TEST_F(ClubFile, OnlyItsOwnerCanReadIt) {
  const std::string backup = scratch.path("backup.db");
  back_up(club, backup);
  const auto is_private = [](const std::string& file) {
    return (fs::status(file).permissions() & ~fs::perms::owner_all) == fs::perms::none;
  };
  club.transaction([&] {
    change_setting(club, "name", "ours", "The journal is there until this is committed.");
    for (const std::string& file : {path, path + "-journal", backup}) EXPECT_TRUE(is_private(file)) << file;
  });
  fs::permissions(backup, fs::perms::others_read, fs::perm_options::add);
  club_at(backup);
  EXPECT_TRUE(is_private(backup));
}

TEST_F(ClubFile, ARestoreUndoesNothingUnawaresAndShowsOnTheRecord) {
  const std::string backup = scratch.path("backup.db");
  begin(clansmen());
  back_up(club, backup);
  EXPECT_THAT(problem_of([&] { back_up(club, backup); }), HasSubstr("overwrites nothing"));
  const std::string anchor = next_roll_anchor(club);
  const Document lost = attack(1).record.entries().back();

  Club fresh = club_at(scratch.path("fresh.db"));
  EXPECT_EQ(restore(fresh, backup).set_aside, std::nullopt);
  EXPECT_EQ(fresh.public_key(), club.public_key());

  Club in_use = club_at(path);
  EXPECT_THAT(problem_of([&] { restore(club, backup); }), HasSubstr("would undo them"));
  Club set_aside = club_at(restore(club, backup, true).set_aside.value());
  EXPECT_EQ(load_fight(set_aside, 1).record.entries().back(), lost);
  EXPECT_EQ(load_fight(in_use, 1).record.entries().back()["kind"], "restore");
  EXPECT_EQ(audit(in_use).front().kind, "restore");
  EXPECT_NE(next_roll_anchor(club), anchor);
  start_fight(club, 1, {"one", "two"});
  EXPECT_NE(attack(1).record.entries().back()["link"], lost["link"]);
  expect_provable(1);
  check_club(club);
}

TEST_F(ClubFile, TheExportHoldsAProofOfEverything) {
  adopt("guess", own_rules);
  begin(hussars("1997-12-15"));
  add_roll(club, {"Ян", "luck", "d6", ""});
  std::string text;
  export_club(club, [&](std::string_view piece) { text += piece; });
  const Document whole = parse_json(text, "export");
  EXPECT_EQ(whole["characters"].at(1)["sheet"]["duels"], 1);
  EXPECT_EQ(whole["rules"].at(0)["sources"].at(0)["text"], own_rules);
  EXPECT_EQ(whole["audit"].items().size(), audit(club).size());
  EXPECT_TRUE(proof::verify(whole["fights"].at(0)).fight);
  EXPECT_TRUE(proof::verify(whole["rolls"].at(0)).roll);
}

}  // namespace
}  // namespace sekundant::club
