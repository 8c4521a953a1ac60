#include "club/storage/schema.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <mutex>

#include "base/text/message.h"
#include "club/storage/checksum.h"
#include "club/storage/migrations.h"

namespace sekundant::club {
namespace {

void take_step(Database& database, int version) {
  database.run_script(migrations()[version]);
  reset_checksum(database);
  database.run_script("PRAGMA application_id = " + std::to_string(application_id) +
                      "; PRAGMA user_version = " + std::to_string(version + 1));
}

// SQLite's statistics are left out, since a program that only looked at the file may have added them.
std::vector<std::string> layout_of(Database& database) {
  std::vector<std::string> layout;
  for (const SqlRow& row : database.query("SELECT type, name, sql FROM sqlite_schema ORDER BY name")) {
    if (!row[2].text().starts_with("CREATE TABLE sqlite_stat1("))
      layout.push_back(row[0].text() + " " + row[1].text() + " " + row[2].text());
  }
  return layout;
}

}  // namespace

int schema_version() { return static_cast<int>(migrations().size()); }

void create_private_file(const std::string& path) {
  // Another thread must not take a lock on the new file before its descriptor here is closed.
  static std::mutex creating;
  const std::lock_guard lock(creating);
  const int descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (descriptor >= 0) ::close(descriptor);
  if (descriptor >= 0 || errno == EEXIST) return;
  throw Problem(
      errno == ENOSPC ? message("club.disk_failed", path, "ENOSPC") : message("club.cannot_open", path),
      Problem::Kind::refused);
}

int version_of(Database& database) {
  // A log that was there before us is not ours to fold in, unless the file proves to be ours.
  database.allow_checkpoint(::access((database.path() + "-wal").c_str(), F_OK) != 0);
  const SqlRow marks = *database.first(
      "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) "
      "FROM pragma_application_id, pragma_user_version");
  const bool is_empty = marks[0].whole() == 0 && marks[1].whole() == 0 && marks[2].whole() == 0;
  if (!is_empty && (marks[0].whole() != application_id || marks[1].whole() < 1))
    throw Problem(message("club.foreign", database.path()));
  if (marks[1].whole() > schema_version())
    throw Problem(message("club.newer", database.path(), marks[1].whole(), schema_version()));
  database.allow_checkpoint(true);
  return static_cast<int>(marks[1].whole());
}

void sync_folder_of(const std::string& path) {
  const std::filesystem::path folder = std::filesystem::absolute(path).parent_path();
  const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  // A folder that may be written but not read cannot be synced, nor can any on some file systems.
  const bool is_done = descriptor < 0 ? errno == EACCES : ::fsync(descriptor) == 0 || errno == EINVAL;
  if (descriptor >= 0) ::close(descriptor);
  if (!is_done) throw Problem(message("club.disk_failed", path, "fsync"), Problem::Kind::refused);
}

void expect_own_layout(const std::string& path) {
  Database given(path);
  given.allow_only_small_statements();
  // Not version_of(): it reads by names that a view in the file could take over.
  const std::int64_t version = given.value("PRAGMA user_version").whole();
  if (given.value("PRAGMA application_id").whole() != application_id || version < 1)
    throw Problem(message("club.foreign", path));
  if (version > schema_version()) throw Problem(message("club.newer", path, version, schema_version()));
  create_private_file(path + ".model");
  Database model(path + ".model");
  model.transaction([&] {
    for (int step = 0; step < version; ++step) take_step(model, step);
  });
  if (layout_of(given) != layout_of(model)) throw Problem(message("club.altered", path));
}

void copy_file(const std::string& from, const std::string& partial, const std::string& path) {
  const auto discard = [&] {
    for (const char* ending : {"", "-journal", "-wal", "-shm"}) std::remove((partial + ending).c_str());
  };
  discard();
  create_private_file(partial);
  try {
    Database source(from);
    source.snapshot([&] {
      expect_sound(source);
      source.copy_to(partial);
    });
    if (::access(path.c_str(), F_OK) == 0)
      throw Problem(message("club.backup_exists", path), Problem::Kind::refused);
    if (std::rename(partial.c_str(), path.c_str()) != 0)
      throw Problem(message("club.cannot_open", path), Problem::Kind::refused);
  } catch (...) {
    discard();
    throw;
  }
  sync_folder_of(path);
}

void migrate(Database& database, const std::function<void(int)>& before_first) {
  for (bool is_first = true; version_of(database) < schema_version(); is_first = false) {
    database.transaction([&] {
      // Another process may have taken the step while this one waited for the lock.
      const int version = version_of(database);
      if (version == schema_version()) return;
      if (is_first && before_first) before_first(version);
      take_step(database, version);
    });
  }
  database.before_first_change([&database] { maintain_checksum(database); });
}

void create_tables(Database& database) {
  for (int version = 0; version < schema_version(); ++version) take_step(database, version);
}

}  // namespace sekundant::club
