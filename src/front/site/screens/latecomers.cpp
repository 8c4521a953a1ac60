#include "front/site/screens/latecomers.h"

#include <algorithm>

#include "base/text/message.h"
#include "club/state/bestiary.h"
#include "front/site/screens/choosers.h"
#include "front/site/screens/controls.h"
#include "front/site/screens/fight_form.h"
#include "front/site/screens/parts.h"

namespace sekundant::web {
namespace {

// The first side that has such fighters comes first.
Offers sides_for(const Lineup& lineup, bool of_monsters) {
  std::vector<std::string> sides = sides_of(lineup);
  std::ranges::stable_partition(sides, [&](const std::string& side) {
    return std::ranges::find(lineup.fighters, side, &Sheet::side)->is_monster() == of_monsters;
  });
  Offers offers;
  for (const std::string& side : sides) offers.push_back({side, side});
  offers.push_back({"", message("site.own_side")});
  return offers;
}

Html latecomer_form(Visit& visit, const club::Fight& fight, const Offers& names, bool of_monsters) {
  if (names.empty()) return {};
  const Program& program = fight.record.program();
  const Text title = message(of_monsters ? "campaign.ambush" : "campaign.latecomer");
  const Offers sides = sides_for(fight.record.lineup(), of_monsters);
  const Document fighter = Document::table({{"count", 1}, {"side", sides.front().value}});
  const Document usual = Document::table({{"fighter", Document::list({fighter})}});
  Form form(visit, fight_address(fight.id) + "/join", usual, of_monsters ? "monsters" : "character");
  Html fields = el("div grid", {form.select("fighter.0.name", message("campaign.who_comes"), names),
                                form.select("fighter.0.side", label_of(FightKey::side), sides)});
  if (of_monsters) {
    fields.add(form.text("fighter.0.count", message("campaign.how_many")))
        .add(form.select(
            "fighter.0." + std::string(mover_key), message("campaign.who_moves"),
            {{"tactic", message("campaign.by_itself")}, {"keeper", message("campaign.by_keeper")}}));
  }
  return form.finish_folded(
      title, {guard_fields(form, fight.record), fields, one_fight_fields(form, program, "fighter.0"),
              form.area("description", message("site.description")), button(message("campaign.bring_in"))});
}

}  // namespace

Html latecomer_forms(Visit& visit, const club::Fight& fight) {
  const Program& program = fight.record.program();
  const Choice* choice = fight.record.referee().choice();
  if (choice == nullptr || !choice->joined || program.most_fighters == std::ssize(fight.characters))
    return {};
  Offers characters;
  for (const club::Character& one : free_characters(visit, program)) {
    if (std::ranges::count(fight.characters, one.id) == 0) characters.push_back({one.name, one.name});
  }
  Offers monsters;
  for (const Document& monster : club::bestiary(visit.club, program))
    monsters.push_back({monster["name"].text(), monster["name"].text()});
  return el("",
            {latecomer_form(visit, fight, characters, false), latecomer_form(visit, fight, monsters, true)});
}

}  // namespace sekundant::web
