#include "club/storage/database.h"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <sodium.h>
#include <sqlite3.h>
#include <sys/stat.h>

#include <array>
#include <chrono>
#include <map>
#include <random>
#include <span>
#include <thread>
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

// The SQL function row_hash(…). Files store sums of it, so it must never change. It is SipHash of each
// value's type, length and text, cut to 32 bits so that the sum over a file cannot overflow.
void row_hash(sqlite3_context* context, int count, sqlite3_value** values) try {
  std::string row;
  for (sqlite3_value* value : std::span(values, count)) {
    row += std::to_string(sqlite3_value_type(value));
    const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(value));
    const int length = sqlite3_value_bytes(value);
    row.append(std::to_string(length)).append(":").append(text, text + length);
  }
  const std::array<unsigned char, crypto_shorthash_siphash24_KEYBYTES> key{};
  std::array<unsigned char, crypto_shorthash_siphash24_BYTES> hash{};
  crypto_shorthash_siphash24(hash.data(), reinterpret_cast<const unsigned char*>(row.data()), row.size(),
                             key.data());
  std::int64_t number = 0;
  for (const unsigned char byte : std::span(hash).first<4>()) number = number << 8 | byte;
  sqlite3_result_int64(context, number);
} catch (const std::bad_alloc&) {
  sqlite3_result_error_nomem(context);
}

// Swaps two values until the end of its scope.
template <typename Value>
class ScopedSwap {
 public:
  ScopedSwap(Value& place, Value other) : place_(place), other_(std::move(other)) { place_.swap(other_); }
  ~ScopedSwap() { place_.swap(other_); }
  ScopedSwap(const ScopedSwap&) = delete;
  ScopedSwap& operator=(const ScopedSwap&) = delete;

 private:
  Value& place_;
  Value other_;
};

void copy_pages(SQLite::Database& from, SQLite::Database& to) {
  if (SQLite::Backup(to, from).executeStep() != SQLITE_DONE) throw SQLite::Exception("busy", SQLITE_BUSY);
}

}  // namespace

std::string sql_name(const std::string& name) {
  std::string quoted = "\"";
  for (const char letter : name) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

struct Database::Connection {
  explicit Connection(const std::string& name) : file(name, SQLite::OPEN_READWRITE, lock_wait_milliseconds) {
    file.createFunction("row_hash", -1, true, nullptr, row_hash);
    // A file may have been uploaded: sqlite.org/security.html.
    sqlite3_db_config(file.getHandle(), SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    file.exec("PRAGMA cell_size_check = ON");
  }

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
  connect();
}

void Database::connect() {
  guarded([&] { connection_ = std::make_unique<Connection>(plain_path(path_)); });
}

Database::~Database() = default;

std::vector<SqlRow> Database::query(const std::string& sql, const SqlRow& values) {
  return guarded([&] {
    SQLite::Statement& statement =
        connection_->statements.try_emplace(sql, connection_->file, sql).first->second;
    // A statement that is left half-way would hold its lock for ever.
    const auto reset = [](SQLite::Statement* used) { used->tryReset(); };
    const std::unique_ptr<SQLite::Statement, decltype(reset)> resetter(&statement);
    bind_all(statement, values);
    std::vector<SqlRow> rows;
    while (statement.executeStep()) rows.push_back(current_row(statement));
    return rows;
  });
}

std::optional<SqlRow> Database::first(const std::string& sql, const SqlRow& values) {
  return first_of(query(sql, values));
}

SqlValue Database::value(const std::string& sql, const SqlRow& values) {
  const auto row = first(sql, values);
  return row ? row->at(0) : SqlValue();
}

std::vector<std::int64_t> Database::wholes(const std::string& sql, const SqlRow& values) {
  std::vector<std::int64_t> column;
  for (const SqlRow& row : query(sql, values)) column.push_back(row[0].whole());
  return column;
}

std::vector<std::string> Database::texts(const std::string& sql, const SqlRow& values) {
  std::vector<std::string> column;
  for (const SqlRow& row : query(sql, values)) column.push_back(row[0].text());
  return column;
}

// The work of before_first_change() is never done inside a transaction, which could undo it, nor to a
// snapshot's copy. If it fails, it is still due.
void Database::prepare_for_change() {
  if (!preparation_ || depth_ > 0) return;
  const std::function<void()> work = std::exchange(preparation_, {});
  try {
    work();
  } catch (...) {
    preparation_ = work;
    throw;
  }
}

std::int64_t Database::run(const std::string& sql, const SqlRow& values) {
  prepare_for_change();
  query(sql, values);
  return connection_->file.getLastInsertRowid();
}

void Database::run_script(const std::string& sql) {
  prepare_for_change();
  guarded([&] { connection_->file.exec(sql); });
}

void Database::run_atomically(const std::string& begin, const std::function<void()>& work) {
  const bool outermost = depth_ == 0;
  query(outermost ? begin : "SAVEPOINT inner");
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
  prepare_for_change();
  run_atomically("BEGIN IMMEDIATE", [&] {
    if (check_) check_();
    // Transactions within this one need no check of their own.
    with_check({}, work);
  });
}

void Database::with_check(const std::function<void()>& check, const std::function<void()>& work) {
  const ScopedSwap checking(check_, check);
  work();
}

void Database::snapshot(const std::function<void()>& work) {
  if (depth_ > 0) return work();
  // With no name, SQLite makes a private file that is gone when it is closed or the process dies.
  std::unique_ptr<Connection> other = guarded([&] {
    auto copy = std::make_unique<Connection>("");
    copy_pages(connection_->file, copy->file);
    copy->file.exec("PRAGMA query_only = ON");
    return copy;
  });
  const ScopedSwap on_copy(connection_, std::move(other));
  run_atomically("BEGIN", work);
}

void Database::rehearse(const std::function<void()>& work) {
  transaction([&] {
    run("SAVEPOINT rehearsal");
    work();
    run("ROLLBACK TO rehearsal");
  });
}

void Database::copy_to(const std::string& path) {
  Database copy(path);
  copy.run_script("PRAGMA synchronous = FULL");
  copy.guarded([&] { copy_pages(connection_->file, copy.connection_->file); });
  copy.use_rollback_journal();
}

// A write-ahead log would leave the file itself behind its commits. Also, in SQLite 3.7.0 to 3.51.2 a
// checkpoint that races with another connection's commit can lose data: sqlite.org/wal.html#walresetbug. The
// one checkpoint here is made under the exclusive lock, so it races with nothing.
void Database::use_rollback_journal() {
  std::minstd_rand random(std::random_device{}());
  for (int waited = 0;;) {
    try {
      return run_script("PRAGMA journal_mode = DELETE");
    } catch (const Problem& problem) {
      if (waited >= lock_wait_milliseconds || problem.text != locked().text ||
          value("PRAGMA journal_mode").text() != "wal")
        throw;
    }
    // SQLite does not wait for this lock, and any connection to the log is in its way. So two that both want
    // it must let go, and come back at different times.
    const int pause = std::uniform_int_distribution(10, 100)(random);
    connect();
    std::this_thread::sleep_for(std::chrono::milliseconds(pause));
    waited += pause;
  }
}

void Database::allow_only_small_statements() {
  constexpr int most_steps = 5'000;
  constexpr int most_bytes = 10'000;
  sqlite3* handle = connection_->file.getHandle();
  sqlite3_progress_handler(handle, most_steps, [](void*) { return 1; }, nullptr);
  sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, most_bytes);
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
  return Problem(message("club.damaged", path_, detail), Problem::Kind::damaged);
}

}  // namespace sekundant::club
