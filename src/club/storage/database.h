// One connection to an SQLite file, for one thread at a time. Every failure is a Problem that says whether
// the file is locked, full or damaged.
//
// A club's file has a rollback journal, so it is whole by itself after every commit. The price is that a
// commit and a read wait for each other: keep each statement short, and put long reading in a snapshot.
//
// Never open and close the file by other means while the process has a connection to it: closing any
// descriptor of a file drops all the process's locks on it.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/document/document.h"
#include "base/text/problem.h"

namespace sekundant::club {

// How long a change waits for another's lock. Ours are held for milliseconds.
inline constexpr int lock_wait_milliseconds = 5'000;

// A parameter of a statement, or a column of a result.
class SqlValue {
 public:
  SqlValue(std::nullopt_t = std::nullopt) {}
  template <std::integral Whole>
  SqlValue(Whole whole) : whole_(whole) {}
  SqlValue(std::string text) : text_(std::move(text)) {}
  SqlValue(std::string_view text) : text_(text) {}
  SqlValue(const char* text) : text_(text) {}
  template <typename Inner>
  SqlValue(const std::optional<Inner>& maybe) : SqlValue(maybe ? SqlValue(*maybe) : SqlValue()) {}

  // 0 and "" for a null.
  std::int64_t whole() const { return whole_.value_or(0); }
  std::string text() const { return text_.value_or(""); }
  const std::optional<std::int64_t>& maybe_whole() const { return whole_; }
  const std::optional<std::string>& maybe_text() const { return text_; }

 private:
  std::optional<std::int64_t> whole_;
  std::optional<std::string> text_;
};
using SqlRow = std::vector<SqlValue>;

// For a query that finds one row at most.
template <typename Item>
std::optional<Item> first_of(std::vector<Item> found) {
  if (found.empty()) return std::nullopt;
  return std::move(found.front());
}

// The name of a table or a column, quoted for a statement.
std::string sql_name(const std::string& name);

class Database {
 public:
  // The file must exist. Nothing is written to it until a statement does so.
  explicit Database(std::string path);
  ~Database();
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  // One statement, with a value for each "?". It is prepared once and kept.
  std::vector<SqlRow> query(const std::string& sql, const SqlRow& values = {});
  std::optional<SqlRow> first(const std::string& sql, const SqlRow& values = {});
  // The first column of the first row, or a null.
  SqlValue value(const std::string& sql, const SqlRow& values = {});
  // The first column of every row.
  std::vector<std::int64_t> wholes(const std::string& sql, const SqlRow& values = {});
  std::vector<std::string> texts(const std::string& sql, const SqlRow& values = {});
  // Returns the id of the last row inserted.
  std::int64_t run(const std::string& sql, const SqlRow& values = {});
  void run_script(const std::string& sql);

  // Puts the work off until the first run(), run_script() or transaction(). Most connections only read.
  void before_first_change(std::function<void()> work) { preparation_ = std::move(work); }

  // All or nothing, and on disk when the outermost one returns. They may be nested.
  void transaction(const std::function<void()>& work);
  // Every transaction that the work begins starts with the check, under the write lock.
  void with_check(const std::function<void()>& check, const std::function<void()>& work);
  // A transaction that is undone even if it succeeds.
  void rehearse(const std::function<void()>& work);
  // Reads that see the file at one moment, and may take as long as they like. They run on a temporary copy of
  // the whole file, so this is no way to read a few rows. Do not write inside one.
  void snapshot(const std::function<void()>& work);

  // A consistent copy into an empty file, on disk when this returns.
  void copy_to(const std::string& path);
  // From now on a statement fails if it takes more work than reading our own schema does.
  void allow_only_small_statements();
  // Whether closing may fold the write-ahead log into the file.
  void allow_checkpoint(bool allowed);
  // Folds in the write-ahead log that the first release kept, and removes it. This needs the file to itself,
  // and may reconnect, so call it before setting any PRAGMA.
  void use_rollback_journal();

  const std::string& path() const { return path_; }
  // JSON that we stored ourselves. If it does not parse, the file is damaged.
  Document stored(const SqlValue& json) const;
  // The value of an enum whose ids are these, in its order. Any other text is damage.
  template <typename Enum>
  Enum stored_enum(const SqlValue& id, std::span<const std::string_view> ids) const {
    const auto found = std::ranges::find(ids, id.text());
    if (found == ids.end()) throw damaged(id.text());
    return static_cast<Enum>(found - ids.begin());
  }
  Problem locked() const;
  Problem damaged(const Text& detail) const;

 private:
  struct Connection;
  template <typename Work>
  auto guarded(Work work);
  void connect();
  void prepare_for_change();
  void run_atomically(const std::string& begin, const std::function<void()>& work);

  std::string path_;
  std::unique_ptr<Connection> connection_;
  int depth_ = 0;
  std::function<void()> check_;
  std::function<void()> preparation_;
};

}  // namespace sekundant::club
