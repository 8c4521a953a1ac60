#include "club/storage/checksum.h"

#include "base/text/message.h"

namespace sekundant::club {
namespace {

// Files of the first release have none.
bool has_checksum(Database& database) {
  return database.first("SELECT 1 FROM main.sqlite_schema WHERE name = 'checksum'").has_value();
}

std::vector<std::string> columns_of(Database& database, const std::string& table) {
  return database.texts("SELECT name FROM pragma_table_info(?, 'main') ORDER BY cid", {table});
}

// Such as row_hash(new."name", new."value").
std::string hash_of(const std::string& row, const std::vector<std::string>& columns) {
  std::string arguments;
  for (const std::string& column : columns)
    arguments += (arguments.empty() ? "" : ", ") + row + "." + sql_name(column);
  return "row_hash(" + arguments + ")";
}

std::int64_t sum_of_rows(Database& database) {
  std::int64_t sum = 0;
  for (const std::string& table : club_tables(database)) {
    const std::string hash = hash_of("one", columns_of(database, table));
    sum += database.value("SELECT sum(" + hash + ") FROM main." + sql_name(table) + " one").whole();
  }
  return sum;
}

std::string checksum_trigger(const std::string& event, const std::string& table, const std::string& change) {
  return "CREATE TEMP TRIGGER IF NOT EXISTS " + sql_name(event + " " + table) + " AFTER " + event +
         " ON main." + sql_name(table) + " BEGIN UPDATE checksum SET sum = sum" + change + "; END;";
}

}  // namespace

std::vector<std::string> club_tables(Database& database) {
  return database.texts(
      "SELECT name FROM main.sqlite_schema "
      "WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name != 'checksum'");
}

void reset_checksum(Database& database) {
  if (has_checksum(database)) database.run("UPDATE checksum SET sum = ?", {sum_of_rows(database)});
}

void maintain_checksum(Database& database) {
  // Without this, a row that INSERT OR REPLACE removes fires no trigger.
  std::string script = "PRAGMA recursive_triggers = ON;";
  for (const std::string& table : club_tables(database)) {
    const std::vector<std::string> columns = columns_of(database, table);
    const std::string added = " + " + hash_of("new", columns);
    const std::string removed = " - " + hash_of("old", columns);
    script += checksum_trigger("INSERT", table, added);
    script += checksum_trigger("DELETE", table, removed);
    script += checksum_trigger("UPDATE", table, added + removed);
  }
  database.run_script(script);
}

void expect_sound(Database& database) {
  const std::string verdict = database.value("PRAGMA integrity_check(1)").text();
  if (verdict != "ok") throw database.damaged(verdict);
  if (const auto orphan = database.first("PRAGMA foreign_key_check"))
    throw database.damaged(orphan->at(0).text());
  if (has_checksum(database) &&
      database.value("SELECT sum FROM checksum").maybe_whole() != sum_of_rows(database))
    throw database.damaged(message("club.wrong_checksum"));
}

}  // namespace sekundant::club
