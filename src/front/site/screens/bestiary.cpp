// The keeper's monsters for one rule set.
#include "club/state/bestiary.h"

#include "base/text/message.h"
#include "front/http/url.h"
#include "front/site/frame/input.h"
#include "front/site/frame/operations.h"
#include "front/site/screens/all.h"
#include "front/site/screens/choosers.h"
#include "front/site/screens/parts.h"

namespace sekundant::web {
namespace {

// Its plain values, which are enough to tell one monster from another.
Text about_monster(const Program& program, const Document& table) {
  std::vector<Text> values;
  for (const Field& field : program.sheet) {
    if (table[field.id].is_scalar())
      values.push_back(program.lexicon.label(field.id) + " " +
                       club::stored_in_words(program, field, table[field.id]));
  }
  return join(values);
}

Html monster_forms(Visit& visit, const Program& program) {
  const Document chosen = club::find_monster(visit.club, program, visit.text("name"));
  Form form(visit, "/bestiary", Document::table({{"fighter", Document::list().push(chosen)}}));
  Html forms = form.finish({form.hidden("rules", program.name), quiet(message("bestiary.names_replace")),
                            form.sheet(club::for_character_forms(program), "fighter.0"),
                            button(message("site.save"))});
  if (chosen.is_null()) return section(message("bestiary.new_monster"), forms, "monster");
  Form removal(visit, "/bestiary/remove");
  const std::string& name = chosen["name"].text();
  return section(
      name,
      el("", {forms, removal.finish({removal.hidden("rules", program.name), removal.hidden("name", name),
                                     button(message("bestiary.remove_button"), "plain")})}),
      "monster");
}

View bestiary_with(Visit& visit, const Html& warnings) {
  const club::Rules rules = chosen_rules(visit);
  View view{message("bestiary.title")};
  view.body.add(page_heading(view.title)).add(quiet(message("bestiary.about")));
  view.body.add(rules_picker(visit, "/bestiary", *rules)).add(warnings);
  const std::vector<Document> monsters = club::bestiary(visit.club, *rules);
  for (const Document& table : monsters) {
    const std::string& name = table["name"].text();
    view.body.add(list_row(
        address_with_rules("/bestiary", rules->name) + "&name=" + http::percent_encoded(name) + "#monster",
        name, about_monster(*rules, table)));
  }
  if (!monsters.empty()) {
    view.body.add(
        centred_button(address_with_rules("/encounters/new", rules->name), message("bestiary.encounter")));
  }
  Form roster(visit, "/bestiary/roster");
  view.body.add(monster_forms(visit, *rules))
      .add(section(message("site.by_roster"),
                   roster.finish({roster.hidden("rules", rules->name), roster_area(roster, *rules),
                                  button(message("bestiary.add_all"), "second")})));
  return view;
}

View bestiary_view(Visit& visit) { return bestiary_with(visit, {}); }

Done change_bestiary(Visit& visit, const club::Action& action) {
  const Document json = perform(visit, action, with_list(visit.input, "fighter")).report.json;
  if (json["warnings"].items().empty()) return {address_with_rules("/bestiary", visit.text("rules"))};
  return {.view = bestiary_with(visit, warnings_in(json))};
}

}  // namespace

void add_bestiary(Routes& routes) {
  routes.page("/bestiary", bestiary_view, Access::keeper);
  for (const char* route : {"POST /bestiary", "POST /bestiary/roster", "POST /bestiary/remove"})
    routes.form(route, change_bestiary, bestiary_view);
}

}  // namespace sekundant::web
