// Changing fights: phrases, moves and answers, and what the keeper may do.
#include <algorithm>

#include "base/text/message.h"
#include "club/state/challenges.h"
#include "club/state/fights.h"
#include "front/site/screens/all.h"
#include "front/site/screens/choosers.h"
#include "front/site/screens/controls.h"
#include "front/site/screens/corrections.h"
#include "front/site/screens/fights.h"
#include "front/site/screens/parts.h"
#include "tools/fight_file/fight.h"

namespace sekundant::web {
namespace {

club::Guard guard_in(const Visit& visit) { return {visit.text("request"), visit.maybe_whole("seen")}; }

// The name is matched as the club will match it. What has no actor is the game master's.
void expect_own_fighter(Visit& visit, const Document& name) {
  const club::FightSummary fight = club::fight_summary(visit.club, visit.id());
  if (visit.is_keeper()) return;
  if (is_blank(name)) throw Denial(403, message("site.needs_keeper"));
  KnownNames names;
  for (const club::FightSummary::Fighter& fighter : fight.fighters) names.add(fighter.name, fighter.name, {});
  visit.expect_may_act_for(fight.fighters[names.choose(name, input_at("actor"))].character);
}

Done changed(Visit& visit, const club::Fight& fight) {
  if (visit.is_api) return {fight_reply(visit, fight)};
  const bool has_rolled =
      fight.record.events_after(fight.entries_before) < fight.record.referee().events().size();
  return {.next =
              fight_address(fight.id) + (has_rolled ? "?since=" + std::to_string(fight.entries_before) : "")};
}

Done take_move(Visit& visit) {
  const Document move = move_in(visit);
  expect_own_fighter(visit, value_at(move, FightKey::actor));
  expect_confirmed(visit, move);
  return changed(visit, club::make_move(visit.club, visit.id(), move, visit.text("phrase"), guard_in(visit)));
}

Done take_standing_answer(Visit& visit) {
  const Document move = move_in(visit);
  expect_own_fighter(visit, value_at(move, FightKey::actor));
  return changed(visit, club::leave_answer(visit.club, visit.id(), move, guard_in(visit)));
}

Done take_phrase(Visit& visit) {
  expect_own_fighter(visit, visit.input["fighter"]);
  return changed(visit, club::give_phrase_and_start(visit.club, visit.id(), visit.text("fighter"),
                                                    visit.text("phrase"), guard_in(visit)));
}

Done take_seal(Visit& visit) {
  expect_own_fighter(visit, visit.input["fighter"]);
  return changed(visit, club::hand_in_seal(visit.club, visit.id(), visit.text("fighter"), visit.text("seal"),
                                           guard_in(visit)));
}

Done start_now(Visit& visit) {
  std::vector<std::string> phrases;
  if (visit.has("phrase")) phrases.push_back(visit.text("phrase"));
  return changed(visit, club::start_fight(visit.club, visit.id(), phrases, guard_in(visit)));
}

View new_fight_view(Visit& visit) {
  const club::Rules rules = chosen_rules(visit);
  Offers names{{"", "—"}};
  for (const club::Character& one : free_characters(visit, *rules)) names.push_back({one.name, one.name});
  View view{message("site.open_fight")};
  view.body.add(page_heading(view.title)).add(rules_picker(visit, "/fights/new", *rules));
  Form form(visit, "/fights", Document::table({{"settings", club::rulings(visit.club, *rules).settings}}));
  Html fighters = el("fieldset", {el("legend", {message("protocol.fighters")})});
  const int places =
      std::clamp<int>(std::ssize(names) - 1, rules->least_fighters,
                      std::max(rules->least_fighters, rules->most_fighters.value_or(most_fighters)));
  Html further;
  for (int place = 0; place < std::min(places, std::max(rules->least_fighters, 20)); ++place) {
    const std::string prefix = "fighter." + std::to_string(place);
    const bool is_shown =
        place < std::max<int>(rules->least_fighters, std::ssize(form.value("fighter").items()));
    (is_shown ? fighters : further)
        .add(el("div grid", {form.select(prefix + ".name", message("input.fighter_number", place + 1), names),
                             rules->most_fighters == 2 ? Html()
                                                       : form.text(prefix + ".side", label_of(FightKey::side),
                                                                   {}, message("site.own_side"))}));
  }
  if (!further.empty()) fighters.add(folded(message("site.more_fighters"), {further}));
  view.body.add(form.finish({form.hidden("rules", rules->name), form.request_name(), fighters,
                             form.fields({*rules}, rules->settings, "settings"),
                             el("div grid", {form.text("date", label_of(FightKey::date),
                                                       message("site.date_hint"), message("site.today"))}),
                             fairness_fields(form), button(message("site.open_fight"))}));
  return view;
}

Done open_by_keeper(Visit& visit) {
  Document fight = visit.input;
  for (const char* key : {"sealed", "move_time", "request"}) fight.take(key);
  const club::Rules rules = club::find_rules(visit.club, read_rules_name(fight));
  fight.set("settings", club::rulings(visit.club, *rules).settings_with(*rules, fight["settings"], true));
  return changed(
      visit, club::open_fight(visit.club, {rules, fight, visit.is_set("sealed"), visit.duration("move_time")},
                              visit.text("request")));
}

}  // namespace

void add_moves(Routes& routes) {
  const auto add = [&](const std::string& name, Access access, const std::string& summary,
                       std::vector<Parameter> parameters, const auto& act) {
    parameters.push_back(
        {"seen", "integer",
         "The fight's `entries` as you last saw it. If dice were rolled since, this is refused."});
    parameters.push_back(request_parameter());
    routes.action({"/fights/{id}/" + name, access, summary, std::move(parameters), "Fight"}, act, fight_view);
  };
  const Parameter fighter{"fighter", "string", "Your character's name.", true};
  const Parameter phrase{"phrase", "string",
                         "Any text that the club could not foresee. It goes into the dice."};
  add("phrases", Access::player, "Gives a fighter's phrase. The last one starts the fight.",
      {fighter, {phrase.name, phrase.type, phrase.about, true}}, take_phrase);
  add("seals", Access::player, "In sealed mode, hands in the seal of a phrase.",
      {fighter, {"seal", "string", "SHA-256 of the commitment, a space and the phrase.", true}}, take_seal);
  add("moves", Access::player,
      "Makes a move or gives an answer. With no actor, it is the keeper's event or correction.",
      {{"move", "Move", "As in a fight file.", true}, phrase}, take_move);
  add("standing-answer", Access::player, "Leaves an answer that is given at once to every blow.",
      {{"move", "Move", "With no `action`, the answer is withdrawn.", true}}, take_standing_answer);
  add("start", Access::keeper, "Starts a fight without waiting for every phrase.", {phrase}, start_now);
  add("tactics", Access::keeper, "Lets tactics fight to the end.", {}, [](Visit& visit) {
    return changed(visit, club::leave_to_tactics(visit.club, visit.id(), guard_in(visit)));
  });
  add("abandon", Access::keeper, "Stops a fight. It stays on the record.",
      {{"reason", "string", "It is public.", true}}, [](Visit& visit) {
        return changed(visit,
                       club::abandon_fight(visit.club, visit.id(), visit.text("reason"), guard_in(visit)));
      });

  routes.page("/fights/new", new_fight_view, Access::keeper);
  std::vector<Parameter> terms = fairness_parameters();
  terms.push_back(request_parameter());
  routes.action(
      {"/fights", Access::keeper, "Opens a fight of any size with no challenge, and commits to its dice.",
       terms, "Fight", "FightFile"},
      open_by_keeper, new_fight_view);
}

}  // namespace sekundant::web
