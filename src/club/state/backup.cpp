#include "club/state/backup.h"

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "base/text/message.h"
#include "club/state/fight_store.h"
#include "club/state/links.h"
#include "club/state/profile.h"
#include "club/state/rolls.h"
#include "club/storage/checksum.h"
#include "club/storage/database.h"
#include "club/storage/schema.h"
#include "club/storage/scratch_folder.h"
#include "tools/proof/crypto.h"
#include "tools/proof/scheme.h"

namespace sekundant::club {
namespace {

// Three tables are enough to compare: every change but a move or a roll has a line in the audit.
bool holds_more_than_backup(Database& database) {
  const auto has_more = [&](const std::string& table, const std::string& columns) {
    return database
        .first("SELECT " + columns + " FROM main." + table + " EXCEPT SELECT " + columns + " FROM backup." +
               table + " LIMIT 1")
        .has_value();
  };
  return has_more("changes", "*") || has_more("entries", "*") || has_more("rolls", "id, body");
}

Losses losses_to_backup(Database& database) {
  Losses losses;
  losses.fights = database.wholes(
      "SELECT id, opening FROM main.fights EXCEPT SELECT id, opening FROM backup.fights ORDER BY id");
  // A roll that was thrown after the backup waits again, and its throw is lost.
  losses.rolls = database.wholes(
      "SELECT id FROM main.rolls own WHERE NOT EXISTS (SELECT 1 FROM backup.rolls old WHERE old.id = own.id "
      "AND (old.body = own.body OR json_extract(own.body, '$.result.state') = 'open')) ORDER BY id");
  for (const SqlRow& row : database.query("SELECT fight, count(*) FROM (SELECT * FROM main.entries EXCEPT "
                                          "SELECT * FROM backup.entries) GROUP BY fight"))
    losses.entries[row[0].whole()] = row[1].whole();
  return losses;
}

std::string key_of_backup(Database& database) {
  const std::string key = database.value("SELECT signing_key FROM backup.keys").text();
  if (!proof::is_hex(key)) throw database.damaged("backup.keys");
  return proof::public_key_of(key);
}

Text what_restoring_would_lose(Club& club) {
  Database& database = club.database();
  const std::string other = key_of_backup(database);
  if (other == club.public_key()) return message("club.restore_would_lose", database.path());
  return message("club.restore_other_club", database.path(), proof::fingerprint_of(club.public_key()),
                 proof::fingerprint_of(other));
}

// A restore takes back the game, and not who may come in. So a link that both files have keeps its present
// secrets and browsers, or stays revoked, and the invitations stay as they are.
constexpr const char* keep_present_access = R"sql(
UPDATE backup.links AS old SET secret = own.secret, is_saved = own.is_saved FROM main.links own
  WHERE own.id = old.id AND own.issued = old.issued AND old.secret IS NOT NULL;
CREATE TEMP VIEW kept_links AS
  SELECT id FROM backup.links old JOIN main.links USING (id, issued) WHERE old.secret IS NOT NULL;
DELETE FROM backup.sessions;
INSERT INTO backup.sessions SELECT * FROM main.sessions WHERE link IN kept_links;
DELETE FROM backup.spare_links;
INSERT INTO backup.spare_links SELECT * FROM main.spare_links WHERE link IN kept_links;
DELETE FROM main.chat_accounts WHERE link NOT IN kept_links;
DROP VIEW kept_links;
DELETE FROM backup.invitations;
INSERT INTO backup.invitations SELECT * FROM main.invitations;
)sql";

bool backup_has_links(Database& database, bool of_keeper) {
  return database.first("SELECT 1 FROM backup.links WHERE secret IS NOT NULL AND is_keeper = ?", {of_keeper})
      .has_value();
}

// What the chats have said and been told is not taken back, or an update that comes again would roll again.
// But the numbers that buttons stand for may now be given to something else.
constexpr const char* reconcile_chats = R"sql(
DELETE FROM chat_prompts;
DELETE FROM chat_topics WHERE fight IS NULL OR fight NOT IN (SELECT id FROM fights WHERE stage IN ('open', 'waiting'));
UPDATE chat_topics SET told = NULL;
)sql";

// The messages that were waiting when a copy was made have been dealt with since. They may also hold a link
// or a hidden move.
constexpr const char* drop_chat_mail = R"sql(
UPDATE chat_inbox SET body = NULL;
DELETE FROM chat_outbox;
DELETE FROM chat_prompts;
DELETE FROM chat_memory WHERE name LIKE 'pending %';
)sql";

void replace_tables(Database& database, bool keeps_chats) {
  // The keys are checked once, at the commit.
  database.run_script("PRAGMA defer_foreign_keys = ON");
  std::vector<std::string> tables = club_tables(database);
  std::erase_if(tables, [&](const std::string& table) { return keeps_chats && table.starts_with("chat_"); });
  for (const std::string& table : tables) database.run_script("DELETE FROM main." + sql_name(table));
  for (const std::string& table : tables)
    database.run_script("INSERT INTO main." + sql_name(table) + " SELECT * FROM backup." + sql_name(table));
}

// All clubs of a server share compiled rules by their digest, so a false digest would give one club another's
// rules.
void expect_true_digests(Club& club) {
  Database& database = club.database();
  for (const SqlRow& row : database.query("SELECT digest, sources FROM rule_texts")) {
    if (proof::digest_of(database.stored(row[1])) != row[0].text())
      throw database.damaged(message("proof.wrong_rules"));
  }
}

// The oldest first. They are read, not counted, since a restore may have left gaps.
std::vector<std::int64_t> ids_in(Club& club, const std::string& table, std::int64_t latest) {
  std::vector<std::int64_t> ids =
      club.database().wholes("SELECT id FROM " + table + " ORDER BY id DESC LIMIT ?", {latest});
  std::ranges::reverse(ids);
  return ids;
}

// A hidden move could be found by trying each possible move against the hash of its request, so that goes
// too. VACUUM leaves no old page behind.
constexpr const char* strip_secrets = R"sql(
DELETE FROM requests WHERE EXISTS (SELECT 1 FROM secret_moves WHERE scope LIKE 'fight ' || fight || ' %');
DELETE FROM secret_moves;
UPDATE fights SET secret = '';
UPDATE rolls SET secret = '';
UPDATE keys SET next_roll_secret = '';
VACUUM;
)sql";

}  // namespace

void back_up(Club& club, const std::string& path) {
  copy_file(club.path(), path + ".partial-" + proof::random_hex(4), path);
}

void back_up_without_secrets(const std::string& club_path, const std::string& path) {
  copy_file(club_path, path + ".partial", path);
  Database stripped(path);
  migrate(stripped);
  stripped.run_script(drop_chat_mail);
  stripped.run_script(strip_secrets);
}

std::string download_of(Club& club) {
  const ScratchFolder scratch(club.path());
  const std::string copy = scratch.file("download");
  back_up_without_secrets(club.path(), copy);
  std::ostringstream content;
  if (!(content << std::ifstream(copy, std::ios::binary).rdbuf()))
    throw proof::refusal(message("club.cannot_open", copy));
  return std::move(content).str();
}

Restored restore(Club& club, const std::string& backup, bool discard_newer) {
  if (::access(backup.c_str(), F_OK) != 0) throw Problem(message("club.no_backup", backup));
  if (std::error_code unknown; std::filesystem::equivalent(backup, club.path(), unknown))
    throw Problem(message("club.backup_is_club"));
  if (Database source(backup); version_of(source) == 0) throw Problem(message("club.foreign", backup));
  // The backup itself stays as it was, whatever its version.
  const ScratchFolder scratch(club.path());
  prepare_backup(backup, scratch.file("backup"));
  return restore_prepared(club, scratch.file("backup"), discard_newer);
}

void prepare_backup(const std::string& backup, const std::string& copy) {
  copy_file(backup, copy + ".partial", copy);
  Database migrated(copy);
  migrate(migrated);
}

Restored restore_prepared(Club& club, const std::string& copy, bool discard_newer) {
  Database& database = club.database();
  Restored restored;
  database.run("ATTACH ? AS backup", {std::filesystem::absolute(copy).string()});
  try {
    database.transaction([&] {
      if (holds_more_than_backup(database)) {
        if (!discard_newer) throw proof::refusal(what_restoring_would_lose(club));
        restored.set_aside = database.path() + ".before-restore-" + proof::random_hex(4);
        back_up(club, *restored.set_aside);
      }
      const bool is_same_club = key_of_backup(database) == club.public_key();
      const auto losses = is_same_club ? std::optional(losses_to_backup(database)) : std::nullopt;
      const bool had_keepers = backup_has_links(database, true);
      const bool had_players = backup_has_links(database, false);
      if (is_same_club) {
        // One restore must not hide another.
        database.run("INSERT OR IGNORE INTO backup.restores SELECT * FROM main.restores");
        database.run_script(keep_present_access);
      }
      const Document visibility = setting(club, "profile")["visibility"];
      replace_tables(database, is_same_club);
      if (!is_same_club) database.run_script(drop_chat_mail);
      database.run_script(reconcile_chats);
      const bool has_lost_keepers = had_keepers && !has_keeper_link(club);
      if (!is_same_club && (had_keepers || had_players))
        restored.warnings.push_back(message("club.links_revived"));
      if (is_same_club && (had_players || has_lost_keepers))
        restored.warnings.push_back(message("club.links_restored"));
      if (has_lost_keepers) restored.warnings.push_back(message("club.keeper_link_lost"));
      // The number of a link that the backup lacks will be given to someone else.
      const std::optional<std::int64_t> author = club.use().link;
      const ActingAs known(club, author && working_link(club, *author) ? author : std::nullopt);
      if (is_same_club && !visibility.is_null())
        change_profile(club, Document::table({{"visibility", visibility}}));
      restored.record = record_restore(club, losses);
    });
  } catch (...) {
    database.run("DETACH backup");
    throw;
  }
  database.run("DETACH backup");
  return restored;
}

void check_club(Club& club) {
  club.database().snapshot([&] {
    expect_sound(club.database());
    check_records(club, INT64_MAX);
  });
}

void check_records(Club& club, std::int64_t latest) {
  expect_true_digests(club);
  for (const std::int64_t id : ids_in(club, "fights", latest)) StoredFight(club, id, false).release();
  for (const std::int64_t id : ids_in(club, "rolls", latest)) load_roll(club, id);
}

}  // namespace sekundant::club
