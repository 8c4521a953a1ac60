#include "club/state/club.h"

#include <sys/stat.h>

#include <filesystem>

#include "base/text/message.h"
#include "base/text/moment.h"
#include "base/typed/typed.h"
#include "club/state/links.h"
#include "club/state/restores.h"
#include "club/storage/checksum.h"
#include "club/storage/database.h"
#include "club/storage/schema.h"
#include "tools/fight_file/keys.h"
#include "tools/proof/crypto.h"
#include "tools/proof/scheme.h"

namespace sekundant::club {
namespace {

std::string create_if_wanted(const std::string& path, IfEmpty if_empty) {
  if (if_empty == IfEmpty::begin) create_private_file(path);
  return path;
}

// A copied file may have come out readable by all.
void keep_private(const std::string& path) {
  struct stat status{};
  if (::stat(path.c_str(), &status) == 0 && (status.st_mode & 077) != 0 &&
      ::chmod(path.c_str(), status.st_mode & 0700) != 0)
    throw proof::refusal(message("club.not_private", path));
}

// False if another process made it first.
bool begin_club(Database& database, IfEmpty if_empty) {
  bool is_new = false;
  database.transaction([&] {
    if (version_of(database) > 0) return;
    // A file that has a header and no tables was parted from the first release's write-ahead log.
    std::error_code unknown;
    if (if_empty == IfEmpty::refuse || std::filesystem::file_size(database.path(), unknown) != 0)
      throw Problem(message("club.empty", database.path()));
    keep_private(database.path());
    create_tables(database);
    database.run("INSERT INTO keys VALUES (?, ?)", {proof::random_hex(), proof::random_hex()});
    reset_checksum(database);
    is_new = true;
  });
  return is_new;
}

std::vector<Change> changes_in(Club& club, const std::string& condition, const SqlRow& values,
                               bool with_authors) {
  Database& database = club.database();
  std::vector<Change> changes;
  for (const SqlRow& row : database.query(
           "SELECT kind, words, character, fight, reason, details, id, time, link FROM changes WHERE " +
               condition + " ORDER BY id DESC LIMIT ?",
           values)) {
    changes.push_back({row[0].text(), stored_words(database.stored(row[1])), row[2].maybe_whole(),
                       row[3].maybe_whole(), row[4].text(), database.stored(row[5]), row[6].whole(),
                       row[7].whole()});
    if (with_authors && row[8].maybe_whole()) changes.back().author = holder_of(club, row[8].whole());
  }
  return changes;
}

}  // namespace

Club::Club(const std::string& path, Clock clock, IfEmpty if_empty, Use use)
    : database_(std::make_unique<Database>(create_if_wanted(path, if_empty))),
      clock_(std::move(clock)),
      use_(std::move(use)) {
  Database& database = *database_;
  const bool is_empty = version_of(database) == 0;
  if (!is_empty) database.use_rollback_journal();
  // Removing the journal is what commits, and only EXTRA waits until that is on disk.
  database.run_script("PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA");
  is_new_ = is_empty && begin_club(database, if_empty);
  keep_private(path);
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
    if (is_download()) record_restore(*this, {});
  });
}

Club::~Club() = default;

void Club::transaction(const std::function<void()>& work) { database_->transaction(work); }

Date Club::today() { return local_date(now(), time_zone()); }

TimeZone Club::time_zone() { return {setting(*this, "profile")["time_zone"].text()}; }

std::string Club::signing_key() {
  std::string key = database_->value("SELECT signing_key FROM keys").text();
  if (!proof::is_hex(key)) throw database_->damaged("keys");
  return key;
}

std::string Club::public_key() { return proof::public_key_of(signing_key()); }
Document Club::sign(Document body) { return proof::signed_proof(std::move(body), signing_key()); }

const std::string& Club::path() const { return database_->path(); }

std::int64_t Club::bytes() const {
  const auto pragma = [&](const std::string& name) { return database_->value("PRAGMA " + name).whole(); };
  return (pragma("page_count") - pragma("freelist_count")) * pragma("page_size");
}

OutOfTime::OutOfTime() : Problem(message("hosting.out_of_time"), Kind::refused) {}

void Club::expect_time_left() const {
  if (std::chrono::steady_clock::now() > use_.give_up_at) throw OutOfTime();
}

Document words_to_store(const Text& words) {
  Document stored = Document::table();
  for (const Language language : languages) stored.set(code_of(language), words.in(language));
  return stored;
}

Text stored_words(const Document& stored) {
  Text words;
  for (const Language language : languages) words.in(language) = stored[code_of(language)].text();
  return words;
}

Document before_and_after(const Document& before, const Document& after) {
  return Document::table({{"before", before}, {"after", after}});
}

void note_change(Club& club, const Change& change) {
  const Document words = words_to_store(change.words);
  const std::string reason = InputPlace().within(label_of(FightKey::reason), "reason").blame([&] {
    return typed_text(change.reason);
  });
  club.database().run(
      "INSERT INTO changes (time, kind, character, fight, words, reason, details, link) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      {club.now(), change.kind, change.character, change.fight, words.json(), reason, change.details.json(),
       club.use().link});
}

std::vector<Change> audit(Club& club, const Window& window) {
  return changes_in(club, "id < ?", {window.before, window.most}, true);
}

std::vector<Change> history(Club& club, std::int64_t character, const Window& window) {
  return changes_in(club, "character = ? AND id < ?", {character, window.before, window.most}, false);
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
