// The keeper sets characters against monsters of the bestiary, sees the odds, and opens the fight.
#include "base/text/message.h"
#include "base/typed/typed.h"
#include "club/state/bestiary.h"
#include "front/site/frame/operations.h"
#include "front/site/frame/responses.h"
#include "front/site/screens/all.h"
#include "front/site/screens/choosers.h"
#include "front/site/screens/fight_form.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/workshop.h"

namespace sekundant::web {
namespace {

// The form as a fight file. A monster whose count is blank or 0 is left out.
Document encounter_in(Visit& visit) {
  Document fighters = Document::list();
  for (const Document& name : visit.input["heroes"].items())
    fighters.push(Document::table({{"name", name}, {"side", visit.input["heroes_side"]}}));
  if (fighters.items().empty()) throw input_at("heroes").problem(message("members.nobody_chosen"));
  const std::size_t heroes = fighters.items().size();
  const char* mover = visit.is_set("by_themselves") ? "tactic" : "keeper";
  for (std::size_t row = 0; Document monster : visit.input["monsters"].items()) {
    const InputPlace place = input_at("monsters." + std::to_string(row++) + ".count");
    const Document count = monster["count"];
    if (is_blank(count) || place.blame([&] { return typed_whole(count.text(), 0, most_fighters); }) == 0)
      continue;
    fighters.push(monster.set("side", visit.input["monsters_side"]).set("moved by", mover));
  }
  if (fighters.items().size() == heroes) throw input_at("monsters").problem(message("bestiary.no_monsters"));
  return Document(visit.input).set("fighter", fighters);
}

Html monster_counts(Form& form, const std::vector<Document>& monsters) {
  Html counts = el("div grid");
  for (std::size_t row = 0; row < monsters.size(); ++row) {
    const std::string prefix = "monsters." + std::to_string(row);
    const std::string& name = monsters[row]["name"].text();
    counts.add(form.hidden(prefix + ".name", name)).add(form.text(prefix + ".count", name));
  }
  return el("fieldset", {el("legend", {message("bestiary.how_many")}), form.error_at("monsters"), counts});
}

View encounter_with(Visit& visit, const Html& odds) {
  const club::Rules rules = chosen_rules(visit);
  const std::vector<Document> monsters = club::bestiary(visit.club, *rules);
  Offers heroes;
  for (const club::Character& one : free_characters(visit, *rules)) heroes.push_back({one.name, one.name});
  View view{message("bestiary.encounter")};
  view.body.add(page_heading(view.title)).add(rules_picker(visit, "/encounters/new", *rules));
  const Html to_bestiary = link_to(address_with_rules("/bestiary", rules->name), message("bestiary.title"));
  if (heroes.empty() || monsters.empty()) {
    view.body.add(el("p", {heroes.empty() ? message("bestiary.no_heroes") : message("bestiary.is_empty"), " ",
                           to_bestiary}));
    return view;
  }
  const Document usual = Document::table({{"heroes_side", message("bestiary.heroes").in(visit.language)},
                                          {"monsters_side", message("bestiary.monsters").in(visit.language)},
                                          {"by_themselves", true}});
  Form form(visit, "/encounters", visit.request.method == "POST" ? visit.input : usual);
  const Html ask = button(message("site.show_odds"), "second").with("formaction", "/encounters/new#odds");
  view.body.add(form.finish(
      {form.hidden("rules", rules->name), form.request_name(),
       form.checkboxes("heroes", message("bestiary.who_goes"), heroes), monster_counts(form, monsters),
       el("p", {to_bestiary}),
       form.checkbox("by_themselves", message("bestiary.by_themselves"),
                     message("bestiary.by_themselves_hint")),
       el("div grid", {form.text("heroes_side", message("bestiary.heroes_side")),
                       form.text("monsters_side", message("bestiary.monsters_side"))}),
       terms_fields(form, *rules, club::rulings(visit.club, *rules).ruled_settings(*rules)),
       fairness_fields(visit, form), odds, el("p buttons", {ask, button(message("site.open_fight"))})}));
  return view;
}

View encounter_view(Visit& visit) { return encounter_with(visit, {}); }

http::Response show_encounter_odds(Visit& visit) {
  const Report report =
      page_from(visit, "POST /club/odds", encounter_in(visit).set("quick", !visit.is_set("closely")));
  Html odds = el("", {odds_html(visit, report)});
  if (!report.json["provisional"].is_null()) {
    odds.add(el("p", {named_button(message("site.refine"), "closely", "true", "second")
                          .with("formaction", "/encounters/new#odds")}));
  }
  return page_response(visit, encounter_with(visit, section(message("site.odds_before"), odds, "odds")));
}

http::Response open_encounter(Visit& visit) {
  const Document fight = perform(visit, club::action_at("POST /fights"), encounter_in(visit)).report.json;
  return redirect(fight_address(fight["id"].whole()));
}

}  // namespace

void add_encounters(Routes& routes) {
  routes.page("/encounters/new", encounter_view, Access::keeper);
  routes.add({"POST", {"/encounters/new", Access::keeper}, Lane::odds, show_encounter_odds, encounter_view});
  routes.add({"POST", {"/encounters", Access::keeper}, Lane::changing, open_encounter, encounter_view});
}

}  // namespace sekundant::web
