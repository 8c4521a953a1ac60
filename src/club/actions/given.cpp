#include "club/actions/given.h"

#include <utility>

#include "base/text/message.h"
#include "tools/fight_file/fight.h"
#include "tools/roster/roster.h"

namespace sekundant::club {

Terms given_terms(Asked& asked) {
  Terms terms{.fight = asked.value("fight"), .place = asked.place("fight")};
  terms.rules = asked.rules(read_rules_name(terms.fight, terms.place), asked.file("fight"));
  return terms;
}

std::vector<Sheet> given_sheets(Asked& asked, const Program& program) {
  std::vector<Document> tables = asked.items("fighter");
  // An empty form is then told what it lacks.
  if (tables.empty()) tables.push_back(Document::table());
  std::vector<Sheet> sheets;
  sheets.reserve(tables.size());
  const Program lenient = for_characters(program);
  for (const Document& table : tables)
    sheets.push_back(
        read_sheet(lenient, table, InputPlace().within({}, "fighter." + std::to_string(sheets.size()))));
  return sheets;
}

std::vector<Sheet> given_roster(Asked& asked, const Program& program) {
  Roster roster = read_roster(for_characters(program), asked.text("text"), asked.file("text"));
  asked.warn_of_each(roster.warnings);
  return std::move(roster.sheets);
}

void drop_sides(Asked& asked, std::vector<Sheet>& sheets) {
  bool had_any = false;
  for (Sheet& sheet : sheets) had_any |= std::exchange(sheet.side, sheet.name) != sheet.name;
  if (had_any) asked.warn(message("roster.sides_not_kept"));
}

Parameter upload_parameter() {
  return {"file", Type::upload, "A backup, as the site or `club backup` gives it"};
}

Upload given_upload(Asked& asked) {
  asked.club.use().give_up_at = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  return {asked.has("file") ? asked.text("file") : "backup", asked.front_end().upload()};
}

}  // namespace sekundant::club
