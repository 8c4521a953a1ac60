#include "club/state/export.h"

#include "club/state/fight_store.h"
#include "club/state/json.h"
#include "club/state/restores.h"
#include "club/state/rolls.h"
#include "club/storage/database.h"

namespace sekundant::club {
namespace {

// The layout of an export, which does not follow that of the tables.
constexpr int export_version = 1;

}  // namespace

void export_club(Club& club, const std::function<void(std::string_view)>& write) {
  Database& database = club.database();
  const auto write_list = [&](const std::string& key, std::int64_t count,
                              const std::function<Document(std::int64_t)>& item) {
    write(",\n\"" + key + "\": [");
    for (std::int64_t i = 0; i < count; ++i) write((i == 0 ? "\n" : ",\n") + item(i).indented_json());
    write("\n]");
  };
  database.snapshot([&] {
    Document head = Document::table(
        {{"format", "sekundant-club"}, {"version", export_version}, {"key", club.public_key()}});
    Document settings = Document::table();
    for (const SqlRow& row : database.query("SELECT name, value FROM settings"))
      settings.set(row[0].text(), database.stored(row[1]));
    std::string opening = head.set("settings", settings).json();
    opening.pop_back();
    write(opening);

    const std::vector<std::string> rules = own_rule_names(club);
    write_list("rules", std::ssize(rules), [&](std::int64_t i) {
      return Document::table(
          {{"name", rules[i]}, {"sources", proof::pinned_rules(*find_rules(club, rules[i]))}});
    });
    const std::vector<Character> everyone = characters(club);
    write_list("characters", std::ssize(everyone),
               [&](std::int64_t i) { return json_of(club, everyone[i]); });
    const auto write_rows = [&](const std::string& key, const std::string& table,
                                const std::function<Document(std::int64_t)>& row) {
      const std::vector<std::int64_t> ids = database.wholes("SELECT id FROM " + table + " ORDER BY id");
      write_list(key, std::ssize(ids), [&](std::int64_t i) { return row(ids[i]); });
    };
    write_rows("fights", "fights",
               [&](std::int64_t id) { return club.sign(StoredFight(club, id, false).record().body()); });
    write_rows("rolls", "rolls", [&](std::int64_t id) {
      const auto hidden = hidden_roll(club, id);
      return hidden ? club.sign(hidden->body()) : roll_proof(club, id);
    });
    write_rows("audit", "changes",
               [&](std::int64_t id) { return json_of(audit(club, {1, id + 1}).at(0), Language::en); });
    const std::vector<Restore> all = restores(club);
    write_list("restores", std::ssize(all), [&](std::int64_t i) { return all[i].document(); });
    write("}\n");
  });
}

}  // namespace sekundant::club
