#include "front/site/screens/choosers.h"

#include <algorithm>

#include "base/text/message.h"
#include "front/site/screens/parts.h"

namespace sekundant::web {

std::vector<club::Rules> rule_sets_by_use(Visit& visit) {
  std::map<std::string, int> users;
  for (const club::Character& one : club::characters(visit.club)) ++users[one.rules];
  std::vector<club::Rules> all;
  for (const std::string& name : club::rule_names(visit.club))
    all.push_back(club::find_rules(visit.club, name));
  std::ranges::stable_sort(all, std::greater(), [&](const club::Rules& rules) { return users[rules->name]; });
  return all;
}

club::Rules chosen_rules(Visit& visit) {
  return visit.text("rules").empty() ? rule_sets_by_use(visit).front()
                                     : club::find_rules(visit.club, visit.text("rules"));
}

Html rules_picker(Visit& visit, const std::string& path, const Program& chosen) {
  Offers offers;
  for (const club::Rules& rules : rule_sets_by_use(visit)) offers.push_back({rules->name, title_of(*rules)});
  Form form(visit, path, Document::table({{"rules", chosen.name}}), "picker");
  return form
      .finish_as_query(
          {form.select("rules", label_of(FightKey::rules), offers), button(message("site.choose"), "second")})
      .with("class", "inline");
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
  std::erase_if(found, [](const club::Character& one) { return one.fight.has_value(); });
  return found;
}

Offers offers_of(const std::vector<club::Character>& characters) {
  Offers offers;
  for (const club::Character& one : characters) offers.push_back({std::to_string(one.id), one.name});
  return offers;
}

Html fairness_fields(Form& form) {
  return folded(message("site.further_terms"),
                {form.text("move_time", message("site.move_time"), message("site.move_time_hint"),
                           message("site.no_limit")),
                 form.checkbox("sealed", message("site.sealed"), message("site.sealed_hint"))},
                form.has_failed());
}

std::vector<Parameter> fairness_parameters() {
  return {{"move_time", "string", "Such as \"36h\". When it is up, the tactic moves."},
          {"sealed", "boolean", "Whether players seal their phrases before any is shown."}};
}

}  // namespace sekundant::web
