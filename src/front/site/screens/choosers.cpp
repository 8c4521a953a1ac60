#include "front/site/screens/choosers.h"

#include <algorithm>

#include "base/text/message.h"
#include "club/state/availability.h"
#include "front/site/screens/parts.h"

namespace sekundant::web {

club::Rules chosen_rules(Visit& visit) {
  return visit.text("rules").empty() ? club::rule_sets_by_use(visit.club).front()
                                     : club::find_rules(visit.club, visit.text("rules"));
}

// These are links, since a <select> could be changed and not sent, and the page would then show one game and
// submit another.
Html rules_picker(Visit& visit, const std::string& path, const Program& chosen, const std::string& more) {
  std::vector<Html> others;
  for (const club::Rules& rules : club::rule_sets_by_use(visit.club)) {
    if (rules->name != chosen.name)
      others.push_back(link_to(address_with_rules(path, rules->name) + more, title_of(*rules), "row"));
  }
  return el("div picker",
            {el("p", {capitalised(label_of(FightKey::rules)) + ": ", el("strong", {title_of(chosen)})}),
             folded(message("site.choose"), std::move(others))});
}

std::vector<club::Character> living_characters(Visit& visit, const Program& program) {
  std::vector<club::Character> found = club::characters(visit.club);
  std::erase_if(found, [&](const club::Character& one) {
    return one.kind != club::kind_of(program) || one.status != club::Life::standing;
  });
  return found;
}

std::vector<club::Character> free_characters(Visit& visit, const Program& program) {
  std::vector<club::Character> found = living_characters(visit, program);
  std::erase_if(found, [&](const club::Character& one) { return club::is_busy(visit.club, one, program); });
  return found;
}

std::vector<Sheet> ticked_sheets(Visit& visit, const Program& program) {
  const std::vector<club::Character> members = living_characters(visit, program);
  std::vector<Sheet> sheets;
  for (const club::Character& one : members) {
    if (std::ranges::count(visit.input["characters"].items(), std::to_string(one.id), &Document::text) > 0)
      sheets.push_back(club::sheet_of(program, one));
  }
  return sheets;
}

Offers offers_of(const std::vector<club::Character>& characters) {
  Offers offers;
  for (const club::Character& one : characters) offers.push_back({std::to_string(one.id), one.name});
  return offers;
}

Html roster_area(Form& form, const Program& program) {
  std::vector<Text> columns{label_of(FightKey::name)};
  for (const Field& field : program.sheet) {
    if (!field.for_one_fight) columns.push_back(program.lexicon.label(field.id));
  }
  return form.area("text", message("site.roster"), message("site.roster_hint", join(columns)), 8);
}

Html fairness_fields(const Visit& visit, Form& form) {
  const auto& pause = visit.profile.night_pause;
  return folded(
      message("site.further_terms"),
      {form.text("move_time", message("members.move_time"), message("site.move_time_hint"),
                 message("site.no_limit")),
       form.text("round_time", message("timing.round_time"), message("timing.round_time_hint"),
                 message("site.no_limit")),
       pause ? quiet(message("timing.clock_sleeps", pause->to_string(), visit.profile.time_zone.name()))
             : Html(),
       form.checkbox("sealed", message("members.sealed"), message("site.sealed_hint"))},
      form.has_failed());
}

}  // namespace sekundant::web
