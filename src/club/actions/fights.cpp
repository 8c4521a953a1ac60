// Reading fights: the list, a protocol and its proof, its chances, and advice.
#include <algorithm>

#include "base/text/message.h"
#include "club/actions/actions.h"
#include "club/actions/fight_answer.h"
#include "club/state/json.h"
#include "club/state/profile.h"
#include "club/state/views.h"
#include "tools/design/advice.h"
#include "tools/fight_chances/chances.h"
#include "tools/operations/operations.h"

namespace sekundant::club {
namespace {

Answer show_fight(Asked& asked) {
  Fight fight = load_fight(asked.club, asked.id());
  fight.entries_before =
      std::min<std::size_t>(asked.whole("since").value_or(0), fight.record.entries().size());
  return fight_answer(asked, fight);
}

Answer show_fights(Asked& asked) {
  asked.catch_up();
  return asked.answer_list(
      "fights",
      list_fights(asked.club, {asked.maybe_character("character"), asked.is_set("unfinished")},
                  asked.window()),
      [](const FightSummary& fight) { return json_of(fight); },
      [&](const std::vector<FightSummary>& fights) { return fights_table(asked.club, fights); });
}

Answer show_chances(Asked& asked) {
  const Fight fight = load_fight(asked.club, asked.id());
  return {calculate(asked, [&](const Effort& effort) {
    return report_chances(
        fight.record, rules_of(asked.club, fight.record.opening()), effort,
        [&](const std::string& key, const auto& work) { return asked.front_end().remembered(key, work); });
  })};
}

Answer advise_in_fight(Asked& asked) {
  const Fight fight = load_fight(asked.club, asked.id());
  if (!gives_advice(asked.club)) throw Problem(message("members.advice_is_off"), Problem::Kind::forbidden);
  if (!fight.record.has_protocol()) throw Problem(message("proof.not_started"), Problem::Kind::refused);
  return {calculate(
      asked,
      [&](const Effort& effort) {
        return report_advice(fight.record.referee(), effort, asked.is_set("quick"));
      },
      ops::Task::advice)};
}

}  // namespace

std::vector<Action> fight_actions() {
  return {
      {{.route = "GET /fights/{id}",
        .commands = {{"fight show"}},
        .summary = message("keeper.fight_show"),
        .parameters = {id_parameter(),
                       {"since", Type::whole, message("keeper.flag.since")},
                       reply_parameter(),
                       Parameter("brief", Type::yes_no, message("keeper.flag.brief")).command_only()},
        .returns = "Fight"},
       show_fight},
      {{.route = "GET /fights/{id}/proof",
        .commands = {{"fight export", {Extra::json_only}, {}, "fight export 1 > proof.json"}},
        .summary = message("keeper.fight_export"),
        .parameters = {id_parameter()},
        .returns = "Proof"},
       [](Asked& asked) { return Answer{{fight_proof(asked.club, asked.id())}}; }},
      {{.route = "GET /fights",
        .commands = {{"fight list"}},
        .summary = message("keeper.fight_list"),
        .parameters = {{"character", Type::character, message("keeper.flag.character")},
                       whose_rules_parameter(),
                       {"unfinished", Type::yes_no, message("keeper.flag.unfinished")},
                       last_parameter(),
                       before_parameter()},
        .returns = "FightList"},
       show_fights},
      {{.route = "GET /fights/{id}/chances",
        .commands = {{"fight chances", {Extra::plot, Extra::threads}}},
        .summary = message("keeper.fight_chances"),
        .cost = Cost::odds,
        .parameters = {id_parameter()},
        .returns = "Chances"},
       show_chances},
      {{.route = "GET /fights/{id}/advice",
        .commands = {{"fight advise", {Extra::plot, Extra::csv, Extra::states, Extra::threads}}},
        .summary = message("design.advise"),
        .cost = Cost::odds,
        .parameters = {id_parameter(), ops::quick_parameter()},
        .returns = "Advice"},
       advise_in_fight},
      {{.route = "GET /fights/{id}/version",
        .summary = "How many entries a fight has: cheap enough to ask for every few seconds",
        .parameters = {id_parameter()},
        .returns = "Version"},
       [](Asked& asked) {
         return Answer{
             {Document::table({{"version", std::to_string(fight_summary(asked.club, asked.id()).entries)}})}};
       }},
  };
}

}  // namespace sekundant::club
