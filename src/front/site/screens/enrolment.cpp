// The keeper enrols characters, by a form or from a pasted roster.
#include "base/text/message.h"
#include "club/state/views.h"
#include "front/site/screens/all.h"
#include "front/site/screens/choosers.h"
#include "front/site/screens/parts.h"
#include "tools/fight_file/fight.h"
#include "tools/fight_protocol/sheets.h"
#include "tools/roster/roster.h"

namespace sekundant::web {
namespace {

Html roster_form(Visit& visit, const Program& program, bool was_previewed) {
  std::vector<Text> columns{label_of(FightKey::name)};
  for (const Field& field : program.sheet) columns.push_back(program.lexicon.label(field.id));
  Form form(visit, "/roster", was_previewed ? visit.input : Document());
  const Html preview = button(message("site.preview"), was_previewed ? "second" : "")
                           .with("name", "preview")
                           .with("value", "true");
  return form.finish(
      {form.hidden("rules", program.name),
       form.area("text", message("site.roster"), message("site.roster_hint", join(columns)), 8),
       el("p buttons", {was_previewed ? button(message("site.enrol_all")) : Html(), preview})});
}

View enrolment_view(Visit& visit) {
  const club::Rules rules = chosen_rules(visit);
  Form form(visit, "/characters");
  View view{message("site.enrol")};
  view.body.add(page_heading(view.title)).add(rules_picker(visit, "/characters/new", *rules));
  view.body.add(section(message("site.by_form"),
                        form.finish({form.hidden("rules", rules->name), form.sheet(*rules, "fighter.0"),
                                     button(message("site.enrol_one"))})));
  view.body.add(section(message("site.by_roster"), roster_form(visit, *rules, false)));
  return view;
}

Done enrolled(Visit& visit, const std::vector<club::Character>& characters) {
  return {characters_json(visit, characters),
          characters.size() == 1 ? character_address(characters[0].id) : "/characters"};
}

Done enrol_sheets(Visit& visit) {
  const club::Rules rules = club::find_rules(visit.club, visit.text("rules"));
  std::vector<Document> tables = tables_at(visit.input, FightKey::fighter);
  // An empty form is then told what it lacks.
  if (tables.empty()) tables.push_back(Document::table());
  std::vector<Sheet> sheets;
  sheets.reserve(tables.size());
  for (const Document& table : tables)
    sheets.push_back(read_sheet(*rules, table, input_at("fighter." + std::to_string(sheets.size()))));
  return enrolled(visit, club::enrol(visit.club, *rules, sheets));
}

// A phone would hide most columns of a table, and any misreading with them.
Html sheet_cards(const Program& program, const std::vector<Sheet>& sheets) {
  const page::Block table = sheets_table(program, sheets);
  Html cards = el("div cards sheets");
  for (const page::Row& row : table.rows) {
    Html values = el("dl");
    for (std::size_t column = 1; column < row.size(); ++column) {
      const Text value = words_of(row[column].line);
      values.add(el("dt", {words_of(table.head[column].line)})).add(el("dd", {value.empty() ? "—" : value}));
    }
    cards.add(el("div card", {el("strong", {words_of(row[0].line)}), std::move(values)}));
  }
  return cards;
}

Done enrol_roster(Visit& visit) {
  const club::Rules rules = club::find_rules(visit.club, visit.text("rules"));
  const bool is_preview = visit.is_set("preview");
  Roster roster;
  Done done;
  const auto work = [&] {
    roster = read_roster(*rules, visit.text("text"), "");
    done = enrolled(visit, club::enrol(visit.club, *rules, roster.sheets));
  };
  try {
    is_preview ? visit.club.database().rehearse(work) : work();
  } catch (const Problem& problem) {
    throw Problem(problem.text, problem.kind, "text");
  }
  Document warnings = Document::list();
  Html notes;
  for (const Text& warning : roster.warnings) {
    warnings.push(warning.in(visit.language));
    notes.add(el("p outcome", {warning}));
  }
  done.json.set("warnings", warnings);
  if (is_preview) {
    done.view = {
        message("site.enrol"),
        el("", {page_heading(message("site.enrol"), title_of(*rules)), el("p", {message("site.roster_read")}),
                notes, sheet_cards(*rules, roster.sheets), roster_form(visit, *rules, true)})};
  }
  return done;
}

}  // namespace

void add_enrolment(Routes& routes) {
  const Parameter rules{"rules", "string", "A rule set's name.", true};
  routes.page("/characters/new", enrolment_view, Access::keeper);
  routes.action({"/characters",
                 Access::keeper,
                 "Enrols characters: all of them, or none.",
                 {rules, {"fighter", "Fighter[]", "Their sheets, as in a fight file.", true}},
                 "CharacterList"},
                enrol_sheets, enrolment_view);
  routes.action({"/roster",
                 Access::keeper,
                 "Enrols everyone in a pasted roster.",
                 {rules,
                  {"text", "string", "CSV, TSV, a forum's table or application posts.", true},
                  {"preview", "boolean", "Only tells what would be enrolled."}},
                 "CharacterList"},
                enrol_roster, enrolment_view);
}

}  // namespace sekundant::web
