#include "front/site/screens/characters.h"

#include <algorithm>

#include "base/text/message.h"
#include "club/state/availability.h"
#include "club/state/rolls.h"
#include "club/state/views.h"
#include "front/site/frame/edits.h"
#include "front/site/screens/all.h"
#include "front/site/screens/listings.h"
#include "front/site/screens/parts.h"
#include "front/site/screens/solo.h"

namespace sekundant::web {
namespace {

using club::Character;

constexpr std::array every_life{club::Life::standing, club::Life::retired, club::Life::dead};

Text score_of(const Character& one) {
  return message("club.score", one.fights, one.wins, one.draws(), one.losses);
}

Html event_forms(Visit& visit, const std::string& rules_name) {
  if (!visit.is_keeper() || !club::has_rules(visit.club, rules_name)) return {};
  const club::Rules rules = club::find_rules(visit.club, rules_name);
  Html forms;
  for (const int index : rules->club.events) {
    const Move& event = rules->moves[index];
    Form form(visit, "/events", {}, rules->name + " " + event.id);
    forms.add(form.finish_folded(
        message("site.event_outside_fight", rules->lexicon.label(event.id)),
        {form.hidden("rules", rules->name), form.hidden("move.action", event.id),
         quiet(message("site.event_about")), form.fields({*rules}, event.parameters, "move"),
         reason_field(form), button(message("site.run_event"))}));
  }
  return forms;
}

View characters_view(Visit& visit) {
  View view{message("members.characters")};
  view.body.add(page_heading(view.title));
  if (visit.is_keeper()) view.body.add(centred_button("/characters/new", message("site.enrol")));
  const std::vector<Character> everyone = club::characters(visit.club);
  if (everyone.empty()) view.body.add(quiet(message("site.no_characters")));
  view.body.add(section(message("club.standings"), standings_of(visit, everyone.size())));
  std::vector<std::string> seen;
  for (const Character& first : everyone) {
    if (std::ranges::count(seen, first.rules) > 0) continue;
    seen.push_back(first.rules);
    Html rows;
    for (const Character& one : everyone) {
      if (one.rules == first.rules)
        rows.add(list_row(character_address(one.id), one.name, message("site.fights_count", one.fights),
                          club::status_in_words(visit.club, one)));
    }
    view.body.add(
        section(title_of(*club::rules_of(visit.club, first)), rows.add(event_forms(visit, first.rules))));
  }
  return view;
}

Document status_values(const Character& one) {
  return Document::table({{"status", club::id_of(one.status)}});
}

Html character_controls(Visit& visit, const Character& one, const Program& program) {
  const std::string address = character_address(one.id);
  Form edit(visit, address, sheet_values(one));
  Form treat(visit, address + "/treatment");
  Form life(visit, address + "/status", status_values(one));
  Offers lives;
  for (const club::Life state : every_life)
    lives.push_back({std::string(club::id_of(state)), label_of(state)});
  return section(
      message("members.keeper"),
      el("", {el("p", {link_to("/links?character=" + std::to_string(one.id), message("site.issue_link"),
                               "button second")}),
              folded(message("site.edit_sheet"),
                     {edit.finish_as_edit({edit.sheet(club::for_character_forms(program), "sheet"),
                                           reason_field(edit), button(message("site.save"))})},
                     edit.has_failed()),
              program.club.treated.empty()
                  ? Html()
                  : treat.finish_folded(message("site.treat"),
                                        {reason_field(treat), button(message("site.treat"))}),
              folded(message("site.change_status"),
                     {life.finish_as_edit({life.select("status", message("club.column.status"), lives),
                                           reason_field(life), button(message("site.save"))})},
                     life.has_failed())}),
      "keeper");
}

Html history_of(Visit& visit, const Character& one) {
  Html list;
  for (const club::Change& change : club::history(visit.club, one.id, {.most = INT64_MAX})) {
    list.add(changes_list(visit, {change}));
    if (const std::int64_t roll = change.details["roll"].whole(); roll > 0)
      list.add(el("p", {link_to(roll_address(roll), message("club.roll_title", roll))}));
  }
  return list;
}

View character_view(Visit& visit) {
  const Character one = club::character(visit.club, visit.id());
  const club::Rules rules = club::rules_of(visit.club, one);
  View view{one.name, {}, title_of(*rules) + ". " + score_of(one)};
  view.body.add(page_heading(one.name, title_of(*rules) + " · " + club::status_in_words(visit.club, one)))
      .add(el("p centred", {score_of(one)}));
  if (visit.is_member() && club::why_unavailable(visit.club, one, *rules).empty()) {
    const bool is_own = visit.link->owns(one.id);
    view.body.add(
        centred_button((is_own ? "/challenges/new?challenger=" : "/challenges/new?opponent=") + visit.part,
                       is_own ? message("site.make_challenge") : message("site.challenge_this")));
  }
  view.body.add(solo_forms(visit, one));
  view.body.add(section(capitalised(message("club.column.sheet")),
                        html_of(club::sheet_blocks(*rules, one), visit.language), "sheet"));
  if (visit.is_keeper()) view.body.add(character_controls(visit, one, *rules));
  const std::vector<club::FightSummary> fights = club::list_fights(visit.club, {one.id}, visit.window());
  view.body.add(section(message("club.fights"), fight_rows(visit, fights)));
  if (!fights.empty())
    view.body.add(older_link(visit, character_address(one.id), fights.size(), fights.back().id));
  constexpr int latest_rolls = 5;
  view.body.add(section(message("solo.latest_rolls"),
                        roll_rows(club::list_rolls(visit.club, {latest_rolls}, one.id)), "rolls"));
  view.body.add(section(message("club.history"), history_of(visit, one), "history"));
  return view;
}

Done change_status(Visit& visit, const club::Action& action) {
  save_edit(visit, action, [&] {
    return with_changes(visit, status_values(club::character(visit.club, visit.id())))
        .set("reason", visit.input["reason"]);
  });
  return {character_address(visit.id())};
}

}  // namespace

Document sheet_values(const Character& one) {
  return Document::table({{"sheet", Document(one.sheet).set("name", one.name)}});
}

Done change_sheet(Visit& visit, const club::Action& action) {
  save_edit(visit, action, [&] {
    Document changes = changes_in(visit, sheet_values(club::character(visit.club, visit.id())));
    if (changes["sheet"].is_null()) changes.set("sheet", Document::table());
    return changes.set("reason", visit.input["reason"]);
  });
  return {character_address(visit.id())};
}

void add_characters(Routes& routes) {
  routes.menu({message("members.characters"), "/characters"});
  routes.page("/characters", characters_view);
  routes.page("/characters/{id}", character_view);
  // The audit shows whom the event changed.
  routes.form("POST /events", then_to("/keeper#audit"), characters_view);
  routes.form("POST /characters/{id}", change_sheet, character_view);
  routes.form("POST /characters/{id}/moves", send_solo_move, character_view);
  routes.form("POST /characters/{id}/treatment", then_to_path_id(character_address), character_view);
  routes.form("POST /characters/{id}/status", change_status, character_view);
}

}  // namespace sekundant::web
