#include "front/site/screens/tool_fighters.h"

#include <array>

#include "base/text/message.h"
#include "front/site/screens/choosers.h"
#include "front/site/screens/fight_form.h"
#include "front/site/screens/workshop.h"
#include "tools/design/balance.h"
#include "tools/fight_file/fight.h"
#include "tools/roster/roster.h"

namespace sekundant::web {
namespace {

constexpr std::array source_keys{"characters", "fighter", "roster", "settings", "date"};

Document first_values(Visit& visit, const Program& program, const std::string& source) {
  if (source == "forms") return example_fight(program, visit.club.today());
  if (source != "club") return {};
  Document ids = Document::list();
  for (const club::Character& one : living_characters(visit, program)) ids.push(one.id);
  return Document::table({{"characters", ids}});
}

Html roster_box(Form& form, const Program& program) {
  std::vector<Text> columns{label_of(FightKey::name)};
  for (const Field& field : program.sheet) columns.push_back(program.lexicon.label(field.id));
  return el("div source",
            {form.area("roster", message("site.roster"), message("workshop.roster_hint", join(columns)), 8)});
}

}  // namespace

std::string fighter_source(const Document& input) {
  const std::string& from = input["from"].text();
  if (from == "club" || from == "forms" || from == "text") return from;
  return !input["characters"].is_null() ? "club" : !input["roster"].is_null() ? "text" : "forms";
}

void change_source(Visit& visit, const Program& program, const std::string& source) {
  Document& input = visit.input;
  Document aside = input["aside"].is_table() ? input.take("aside") : Document();
  Document present;
  for (const char* key : source_keys) present.set(key, input.take(key));
  Document next = aside.set(fighter_source(input), present).take(source);
  if (next.is_null()) next = first_values(visit, program, source);
  for (const char* key : source_keys) input.set(key, next[key]);
  input.set("from", source).set("aside", aside);
}

void begin_with_fighters(Visit& visit, const Program& program) {
  if (!visit.has("from"))
    visit.input.set("from", living_characters(visit, program).size() > 1 ? "club" : "forms");
  const Document values = first_values(visit, program, fighter_source(visit.input));
  for (const auto& [key, value] : values.members()) visit.input.set(key, value);
}

Html source_fields(Visit& visit, Form& form, const Program& program) {
  const std::string source = fighter_source(visit.input);
  const std::vector<club::Character> members = living_characters(visit, program);
  const auto source_tab = [&](const std::string& value, const Text& label) {
    return form_tab("to_source", value, label, value == source);
  };
  Html fighters =
      el("", {el("p tabs", {members.size() > 1 ? source_tab("club", message("workshop.from_club")) : Html(),
                            source_tab("forms", message("workshop.from_forms")),
                            source_tab("text", message("workshop.from_text"))})});
  // A balance compares more fighters than one fight may hold.
  fighters.add(source == "club"
                   ? form.checkboxes("characters", message("workshop.from_club"), offers_of(members))
               : source == "text" ? roster_box(form, program)
                                  : fighter_forms(form, program, largest_balanced_roster));
  return el("", {section(message("workshop.roster"), fighters),
                 terms_fields(form, program,
                              source == "club" ? club::rulings(visit.club, program).ruled_settings(program)
                                               : program.settings)});
}

void spell_out_characters(Visit& visit) {
  if (fighter_source(visit.input) != "club") return;
  const club::Rules rules = chosen_rules(visit);
  Document fighters = Document::list();
  for (const Sheet& sheet : ticked_sheets(visit, *rules)) fighters.push(document_of(*rules, sheet));
  if (fighters.items().empty()) return;
  visit.input.set("from", "forms").set("fighter", fighters).take("characters");
}

ChosenFighters chosen_fighters(Visit& visit) {
  ChosenFighters chosen{{chosen_rules(visit)}};
  const Program& program = *chosen.study.program;
  std::vector<Sheet>& sheets = chosen.study.lineup.fighters;
  const std::string source = fighter_source(visit.input);
  if (source == "text") {
    Roster roster = input_at("roster").blame([&] { return read_roster(program, visit.text("roster"), ""); });
    sheets = std::move(roster.sheets);
    chosen.warnings = std::move(roster.warnings);
  } else if (source == "club") {
    sheets = ticked_sheets(visit, program);
  } else {
    sheets = read_fighters(program, {}, visit.input);
  }
  if (sheets.empty())
    throw input_at(source == "club" ? "characters" : "fighter").problem(message("members.nobody_chosen"));
  return chosen;
}

}  // namespace sekundant::web
