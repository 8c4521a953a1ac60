// The keeper opens a fight between characters, with no challenge.
#include <algorithm>

#include "base/text/message.h"
#include "club/state/fights.h"
#include "club/state/profile.h"
#include "front/site/screens/all.h"
#include "front/site/screens/choosers.h"
#include "front/site/screens/fight_form.h"
#include "front/site/screens/parts.h"
#include "tools/fight_file/fight.h"

namespace sekundant::web {
namespace {

// Each place lists every free character, so more would make the page heavy.
constexpr int most_places = 20;

View new_fight_view(Visit& visit) {
  const club::Rules rules = chosen_rules(visit);
  Offers names{{"", "—"}};
  for (const club::Character& one : free_characters(visit, *rules)) names.push_back({one.name, one.name});
  View view{message("site.open_fight")};
  view.body.add(page_heading(view.title)).add(rules_picker(visit, "/fights/new", *rules));
  const club::Rulings rulings = club::rulings(visit.club, *rules);
  Form form(visit, "/fights", Document::table({{"settings", rulings.settings}}));
  Html fighters = el("fieldset", {el("legend", {message("protocol.fighters")})});
  const int most = std::min(rules->most_fighters.value_or(most_fighters), most_places);
  const int places = std::max(rules->least_fighters, std::min<int>(std::ssize(names) - 1, most));
  Html further;
  for (int place = 0; place < places; ++place) {
    const std::string prefix = "fighter." + std::to_string(place);
    const bool is_shown =
        place < std::max<int>(rules->least_fighters, std::ssize(form.value("fighter").items()));
    (is_shown ? fighters : further)
        .add(el("div grid",
                {form.select(prefix + ".name", message("input.fighter_number", place + 1), names),
                 rules->most_fighters == 2 || !rules->has_winner
                     ? Html()
                     : form.text(prefix + ".side", label_of(FightKey::side), {}, message("site.own_side"))}))
        .add(one_fight_fields(form, *rules, prefix));
  }
  if (!further.empty()) fighters.add(folded(message("site.more_fighters"), {further}));
  view.body.add(
      form.finish({form.hidden("rules", rules->name), form.request_name(), fighters,
                   form.fields({*rules}, rulings.ruled_settings(*rules), "settings"), date_field(form),
                   fairness_fields(visit, form), button(message("site.open_fight"))}));
  return view;
}

}  // namespace

void add_new_fight(Routes& routes) {
  routes.page("/fights/new", new_fight_view, Access::keeper);
  routes.form("POST /fights", then_to_reply_id(fight_address), new_fight_view);
}

}  // namespace sekundant::web
