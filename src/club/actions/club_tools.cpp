// What a club adds to the operations that need none.
#include <set>

#include "base/text/message.h"
#include "club/actions/actions.h"
#include "club/state/profile.h"
#include "tools/fight_file/fight.h"
#include "tools/operations/operations.h"

namespace sekundant::club {
namespace {

// As their sheets stand today.
Document sheets_of_members(Asked& asked, const Program& program) {
  Document sheets = Document::list();
  std::set<std::int64_t> seen;
  std::vector<Text> hurt;
  for (const std::int64_t id : asked.characters("characters")) {
    if (!seen.insert(id).second) continue;
    const Character one = character(asked.club, id);
    if (one.kind != kind_of(program)) throw Problem(message("members.enrolled_elsewhere", one.name));
    const Sheet sheet = sheet_of(program, one);
    if (is_hurt(program, sheet)) hurt.emplace_back(one.name);
    sheets.push(document_of(program, sheet));
  }
  if (seen.empty()) throw Problem(message("members.nobody_chosen"));
  if (!hurt.empty()) asked.warn(message("members.studied_hurt", join(hurt)));
  return sheets;
}

// A designer's tool takes the club's usual rules if none are named, and its `characters` under its rulings.
ops::Answer study_in_club(const ops::Operation& tool, Asked& asked) {
  Document fight = asked.value("fight");
  const bool has_members = asked.has("characters");
  const bool has_others = asked.has("roster") || !value_at(fight, FightKey::fighter).is_null();
  if (has_members && has_others) throw asked.place("characters").problem(message("operations.one_source"));
  if (!has_members && !has_others) return tool.run(asked);

  if (is_blank(value_at(fight, FightKey::rules))) fight.set("rules", asked.rule_sets().front()->name);
  const Rules rules = asked.rules(read_rules_name(fight));
  if (has_members) {
    fight.set("fighter", asked.place("characters").blame([&] { return sheets_of_members(asked, *rules); }));
    fight = rulings(asked.club, *rules).applied_to(*rules, fight);
  }
  asked.set("fight", fight);
  try {
    return tool.run(asked);
  } catch (Problem& problem) {
    if (has_members && problem.field.starts_with("fighter")) problem.field = "characters";
    throw;
  }
}

ops::Answer rules_with_rulings(const ops::Operation& tool, Asked& asked) {
  ops::Answer answer = tool.run(asked);
  answer.report.json.set("club_rulings", rulings(asked.club, *asked.rules(asked.text("name"))).document());
  return answer;
}

Action in_club(const ops::Operation& tool) {
  Action action{tool.signature, tool.run};
  if (tool.signature.find("roster") != nullptr) {
    action.signature.parameters.emplace_back(
        "characters", ops::Type::characters,
        "In place of `fighter`: the club's own, who fight under its rulings");
    action.run = [&tool](Asked& asked) { return study_in_club(tool, asked); };
  }
  if (tool.signature.returns == "RuleSet")
    action.run = [&tool](Asked& asked) { return rules_with_rulings(tool, asked); };
  return action;
}

}  // namespace

const std::vector<Action>& club_tools() {
  static const std::vector<Action> table = [] {
    std::vector<Action> all;
    for (const ops::Operation& tool : ops::operations()) all.push_back(in_club(tool));
    return all;
  }();
  return table;
}

}  // namespace sekundant::club
