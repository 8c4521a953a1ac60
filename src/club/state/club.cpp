#include "club/state/club.h"

#include <sys/stat.h>

#include <chrono>
#include <thread>

#include "base/text/message.h"
#include "base/text/moment.h"
#include "base/typed/typed.h"
#include "club/state/restores.h"
#include "club/storage/database.h"
#include "club/storage/schema.h"
#include "tools/fight_file/keys.h"
#include "tools/proof/crypto.h"
#include "tools/proof/scheme.h"

namespace sekundant::club {
namespace {

std::string created(const std::string& path) {
  create_private_file(path);
  return path;
}

// A copied file may have come out readable by all.
void keep_private(const std::string& path) {
  for (const char* ending : {"", "-wal", "-shm"}) {
    const std::string file = path + ending;
    struct stat status{};
    if (::stat(file.c_str(), &status) == 0 && (status.st_mode & 077) != 0 &&
        ::chmod(file.c_str(), status.st_mode & 0700) != 0)
      throw proof::refusal(message("club.not_private", file));
  }
}

// With a write-ahead log, readers never hold up a move. SQLite does not wait for this one lock by itself.
void use_write_ahead_log(Database& database) {
  constexpr int pause = 20;
  for (int waited = 0;; waited += pause) {
    try {
      return database.run_script("PRAGMA journal_mode = WAL");
    } catch (const Problem& problem) {
      if (waited >= lock_wait_milliseconds / 10 || problem.text != database.locked().text) throw;
      std::this_thread::sleep_for(std::chrono::milliseconds(pause));
    }
  }
}

std::vector<Change> changes_in(Club& club, const std::string& condition, const SqlRow& values) {
  Database& database = club.database();
  std::vector<Change> changes;
  for (const SqlRow& row :
       database.query("SELECT kind, words, character, fight, reason, details, id, time FROM changes WHERE " +
                          condition + " ORDER BY id DESC LIMIT ?",
                      values)) {
    const Document words = database.stored(row[1]);
    changes.push_back({row[0].text(),
                       {},
                       row[2].maybe_whole(),
                       row[3].maybe_whole(),
                       row[4].text(),
                       database.stored(row[5]),
                       row[6].whole(),
                       row[7].whole()});
    for (const Language language : languages)
      changes.back().words.in(language) = words[code_of(language)].text();
  }
  return changes;
}

}  // namespace

Club::Club(const std::string& path, Clock clock)
    : database_(std::make_unique<Database>(created(path))), clock_(std::move(clock)) {
  Database& database = *database_;
  const bool is_new = version_of(database) == 0;
  keep_private(path);
  database.run_script("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA trusted_schema = OFF");
  use_write_ahead_log(database);
  if (is_new) {
    transaction([&] {
      if (version_of(database) > 0) return;
      migrate(database);
      database.run("INSERT INTO keys VALUES (?, ?)", {proof::random_hex(), proof::random_hex()});
    });
  }
  migrate(database, [&](int version) {
    safety_copy_ = path + ".version-" + std::to_string(version) + "-" + proof::random_hex(4);
    // The lock is held, so whatever has that partial name was left by a process that died.
    copy_file(path, path + ".partial", *safety_copy_);
  });
  // A download has no secrets, so putting it to use is a restore.
  const auto is_download = [&] {
    return database.first("SELECT 1 FROM keys WHERE next_roll_secret = ''").has_value();
  };
  if (!is_download()) return;
  transaction([&] {
    if (is_download()) begin_again(*this, {});
  });
}

Club::~Club() = default;

void Club::transaction(const std::function<void()>& work) { database_->transaction(work); }

Date Club::today() const { return local_date(now()); }

std::string Club::signing_key() {
  std::string key = database_->value("SELECT signing_key FROM keys").text();
  if (!proof::is_hex(key)) throw database_->damaged("keys");
  return key;
}

std::string Club::public_key() { return proof::public_key_of(signing_key()); }
Document Club::sign(Document body) { return proof::signed_proof(std::move(body), signing_key()); }

void note_change(Club& club, const Change& change) {
  Document words = Document::table();
  for (const Language language : languages) words.set(code_of(language), change.words.in(language));
  const std::string reason = InputPlace().within(label_of(FightKey::reason), "reason").blame([&] {
    return typed_text(change.reason);
  });
  club.database().run(
      "INSERT INTO changes (time, kind, character, fight, words, reason, details) VALUES (?, ?, ?, ?, ?, ?, "
      "?)",
      {club.now(), change.kind, change.character, change.fight, words.json(), reason, change.details.json()});
}

std::vector<Change> audit(Club& club, const Window& window) {
  return changes_in(club, "id < ?", {window.before, window.most});
}

std::vector<Change> history(Club& club, std::int64_t character, const Window& window) {
  return changes_in(club, "character = ? AND id < ?", {character, window.before, window.most});
}

Document setting(Club& club, std::string_view name) {
  const SqlValue value = club.database().value("SELECT value FROM settings WHERE name = ?", {name});
  return value.maybe_text() ? club.database().stored(value) : Document();
}

void change_setting(Club& club, std::string_view name, const Document& value, const Text& words) {
  club.transaction([&] {
    const Document before = setting(club, name);
    if (before == value) return;
    club.database().run("DELETE FROM settings WHERE name = ?", {name});
    if (!value.is_null()) club.database().run("INSERT INTO settings VALUES (?, ?)", {name, value.json()});
    note_change(club, {.kind = "setting",
                       .words = words,
                       .details = Document::table({{"name", name}, {"before", before}, {"after", value}})});
  });
}

Receipt once(Club& club, const std::string& scope, const std::string& request, const Document& asked,
             const std::function<Receipt()>& work) {
  Database& database = club.database();
  Receipt receipt;
  database.transaction([&] {
    if (request.empty()) {
      receipt = work();
      return;
    }
    const std::string name = proof::sha256(request);
    const std::string hash = proof::sha256(asked.json());
    if (const auto done = database.first(
            "SELECT secret, answer, entries FROM requests WHERE scope = ? AND name = ?", {scope, name})) {
      if (done->at(0).text() != hash) throw proof::refusal(message("club.request_reused", excerpt(request)));
      receipt = {done->at(1).whole(), done->at(2).maybe_whole(), true};
      return;
    }
    receipt = work();
    database.run("INSERT INTO requests VALUES (?, ?, ?, ?, ?)",
                 {scope, name, hash, receipt.number, receipt.entries});
  });
  return receipt;
}

}  // namespace sekundant::club
