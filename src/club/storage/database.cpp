#include "club/storage/database.h"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>
#include <sys/stat.h>

#include <map>

#include <utility>
#include "base/document/parse.h"
#include "base/text/message.h"

namespace sekundant::club {
namespace {

// A path such as "file:x" or ":memory:" means something else to SQLite.
std::string plain_path(const std::string& path) { return path.starts_with('/') ? path : "./" + path; }

void bind_all(SQLite::Statement& statement, const SqlRow& values) {
  for (int i = 0; i < std::ssize(values); ++i) {
    if (const auto& whole = values[i].maybe_whole()) {
      statement.bind(i + 1, *whole);
    } else if (const auto& text = values[i].maybe_text()) {
      statement.bind(i + 1, *text);
    } else {
      statement.bind(i + 1);
    }
  }
}

SqlRow current_row(const SQLite::Statement& statement) {
  SqlRow row;
  for (int i = 0; i < statement.getColumnCount(); ++i) {
    const SQLite::Column column = statement.getColumn(i);
    row.push_back(column.isNull()      ? SqlValue()
                  : column.isInteger() ? SqlValue(column.getInt64())
                                       : SqlValue(column.getString()));
  }
  return row;
}

}  // namespace

struct Database::Connection {
  SQLite::Database file;
  std::map<std::string, SQLite::Statement> statements;
};

template <typename Work>
auto Database::guarded(Work work) {
  try {
    return work();
  } catch (const SQLite::Exception& error) {
    const auto refused = [](Text text) { return Problem(std::move(text), Problem::Kind::refused); };
    switch (error.getErrorCode() & 0xFF) {
      case SQLITE_BUSY:
      case SQLITE_LOCKED:
      case SQLITE_PROTOCOL: throw locked();
      case SQLITE_FULL:
      case SQLITE_IOERR: throw refused(message("club.disk_failed", path_, error.what()));
      case SQLITE_READONLY:
      case SQLITE_PERM:
      case SQLITE_CANTOPEN: throw refused(message("club.cannot_open", path_));
      case SQLITE_NOTADB: throw Problem(message("club.foreign", path_));
      case SQLITE_NOMEM: throw std::bad_alloc();
      default: throw damaged(error.what());
    }
  }
}

Database::Database(std::string path) : path_(std::move(path)) {
  // SQLite would open a device, and takes a file of one byte for an empty one.
  struct stat status{};
  if (::stat(path_.c_str(), &status) == 0 && (!S_ISREG(status.st_mode) || status.st_size == 1))
    throw Problem(message("club.foreign", path_));
  guarded([&] {
    connection_ = std::make_unique<Connection>(
        SQLite::Database(plain_path(path_), SQLite::OPEN_READWRITE, lock_wait_milliseconds));
  });
}

Database::~Database() = default;

std::vector<SqlRow> Database::query(const std::string& sql, const SqlRow& values) {
  return guarded([&] {
    SQLite::Statement& statement =
        connection_->statements.try_emplace(sql, connection_->file, sql).first->second;
    // A statement that is left half-way would hold its snapshot for ever.
    const auto reset = [](SQLite::Statement* used) { used->tryReset(); };
    const std::unique_ptr<SQLite::Statement, decltype(reset)> resetter(&statement);
    bind_all(statement, values);
    std::vector<SqlRow> rows;
    while (statement.executeStep()) rows.push_back(current_row(statement));
    return rows;
  });
}

std::optional<SqlRow> Database::first(const std::string& sql, const SqlRow& values) {
  std::vector<SqlRow> rows = query(sql, values);
  if (rows.empty()) return std::nullopt;
  return std::move(rows.front());
}

SqlValue Database::value(const std::string& sql, const SqlRow& values) {
  const auto row = first(sql, values);
  return row ? row->at(0) : SqlValue();
}

std::int64_t Database::run(const std::string& sql, const SqlRow& values) {
  query(sql, values);
  return connection_->file.getLastInsertRowid();
}

void Database::run_script(const std::string& sql) {
  guarded([&] { connection_->file.exec(sql); });
}

void Database::enclose(const std::string& begin, const std::function<void()>& work) {
  const bool outermost = depth_ == 0;
  run(outermost ? begin : "SAVEPOINT inner");
  ++depth_;
  try {
    work();
    run(outermost ? "COMMIT" : "RELEASE inner");
    --depth_;
  } catch (...) {
    --depth_;
    // After some errors SQLite has rolled back by itself, and then this fails harmlessly.
    connection_->file.tryExec(outermost ? "ROLLBACK" : "ROLLBACK TO inner; RELEASE inner");
    throw;
  }
}

void Database::transaction(const std::function<void()>& work) {
  enclose("BEGIN IMMEDIATE", [&] {
    if (check_) check_();
    // Those within this one need no check of their own.
    with_check({}, work);
  });
}

void Database::with_check(const std::function<void()>& check, const std::function<void()>& work) {
  const std::function<void()> outer = std::exchange(check_, check);
  try {
    work();
  } catch (...) {
    check_ = outer;
    throw;
  }
  check_ = outer;
}

void Database::snapshot(const std::function<void()>& work) { enclose("BEGIN", work); }

void Database::rehearse(const std::function<void()>& work) {
  transaction([&] {
    run("SAVEPOINT rehearsal");
    work();
    run("ROLLBACK TO rehearsal");
  });
}

void Database::copy_to(const std::string& path) {
  Database copy(path);
  copy.guarded([&] {
    if (SQLite::Backup(copy.connection_->file, connection_->file).executeStep() != SQLITE_DONE)
      throw SQLite::Exception("busy", SQLITE_BUSY);
  });
  // A copy with no write-ahead log is one file that can be read from anywhere.
  copy.run_script("PRAGMA journal_mode = DELETE");
}

void Database::allow_checkpoint(bool allowed) {
  sqlite3_db_config(connection_->file.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, allowed ? 0 : 1,
                    nullptr);
}

Document Database::stored(const SqlValue& json) const {
  try {
    return parse_json(json.text(), "JSON");
  } catch (const Problem& problem) {
    throw damaged(problem.text);
  }
}

Problem Database::locked() const {
  return Problem(message("club.locked", path_, lock_wait_milliseconds / 1000), Problem::Kind::refused);
}

Problem Database::damaged(const Text& detail) const {
  return Problem(message("club.damaged", path_, detail), Problem::Kind::refused);
}

}  // namespace sekundant::club
