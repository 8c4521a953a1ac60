// Rolls on the club's record: plain ones, and checks and upgrades outside a fight.
#include "club/state/rolls.h"

#include "base/text/message.h"
#include "club/actions/actions.h"
#include "club/actions/posts.h"
#include "club/state/profile.h"
#include "club/state/solo.h"
#include "club/state/views.h"
#include "tools/record_report/record_report.h"

namespace sekundant::club {
namespace {

Answer roll_answer(Asked& asked, const proof::RollRecord& in_public) {
  const std::int64_t id = in_public.opening().number;
  const std::optional<proof::RollRecord> hidden = hidden_roll(asked.club, id);
  const proof::RollRecord& roll = hidden && asked.asker.is_keeper() ? *hidden : in_public;
  const auto page_of = [&](const proof::RollRecord& one) {
    return roll_page(one, asked.club.time_zone(), hidden.has_value());
  };
  Document json = sekundant::json_of(roll, asked.language());
  if (hidden) json.set("hidden", true);
  add_post(json, profile(asked.club), page_of(in_public), asked.language(), asked.front_end().address(),
           roll_address(id));
  return {{json, page_of(roll)}};
}

// The name under which the asker rolls for himself. It must not pass for a character's.
std::string own_name(Asked& asked, Language language) {
  if (asked.asker.is_keeper()) return message("members.keeper").in(language);
  const std::string& name = asked.asker.link.value().name;
  return message("members.player_named", excerpt(name)).in(language);
}

Answer state_roll(Asked& asked) {
  asked.refuse_together("who", "character");
  asked.refuse_together("wait", "phrase");
  asked.refuse_together("wait", "hidden");
  RollRequest roll{asked.text("who"), asked.text("purpose"), asked.text("expression")};
  if (asked.has("character")) {
    const Character one = asked.character("character");
    roll.who = one.name;
    roll.character = one.id;
  } else if (asked.value("who").is_null()) {
    // At the command line the keeper mostly rolls for others, and a forgotten name would be on the record for
    // ever.
    if (asked.asker.holds_file) asked.needs("who");
    roll.who = own_name(asked, profile(asked.club).language.value_or(asked.language()));
  }
  roll.is_hidden = asked.is_set("hidden");
  if (!asked.is_set("wait")) roll.phrase = asked.text("phrase");
  const proof::RollRecord record = add_roll(asked.club, roll, asked.text("request"));
  asked.warn_of_each(record.warnings());
  return roll_answer(asked, record);
}

}  // namespace

std::vector<Action> roll_actions() {
  const Parameter phrase = phrase_parameter();
  return {
      {{.route = "POST /rolls",
        .commands = {{.name = "rolls add",
                      .example =
                          R"(rolls add d20+3 --who Raven --for "to pick the lock" --phrase "steady now")"}},
        .summary = message("keeper.rolls_add"),
        .access = Access::player,
        .cost = Cost::changing,
        .parameters =
            {Parameter("expression", Type::text, "Dice, such as 4d6kh3 + 2").required().as_operand("EXPR"),
             {"character", Type::character, message("keeper.flag.roller")},
             whose_rules_parameter(),
             Parameter("who", Type::text, message("keeper.flag.who")).as_flag("who", "NAME"),
             Parameter("purpose", Type::text, message("keeper.flag.for")).required().as_flag("for"),
             phrase,
             {"wait", Type::yes_no, message("keeper.flag.wait")},
             {"hidden", Type::yes_no, message("keeper.flag.hidden")},
             request_parameter()},
        .returns = "Roll"},
       state_roll,
       [](Asked& asked) -> std::optional<std::int64_t> {
         if (asked.has("who")) return std::nullopt;
         return asked.has("character") ? asked.character("character").id : for_himself;
       }},
      {{.route = "POST /rolls/{id}/reveal",
        .commands = {{"rolls reveal"}},
        .summary = message("keeper.rolls_reveal"),
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters = {id_parameter()},
        .returns = "Roll"},
       [](Asked& asked) { return roll_answer(asked, reveal_roll(asked.club, asked.id())); }},
      {{.route = "POST /characters/{id}/moves",
        .commands = {{.name = "club move", .example = "club move Raven --action test --set ability=wits"}},
        .summary = message("solo.club_move"),
        .access = Access::player,
        .cost = Cost::changing,
        .parameters =
            {character_parameter(), move_parameter(),
             Parameter("move.action", Type::text, message("solo.flag.action")).as_flag("action", "ACTION"),
             Parameter("purpose", Type::text, message("keeper.flag.for")).as_flag("for"), phrase,
             whose_rules_parameter(), request_parameter()},
        .returns = "Roll"},
       [](Asked& asked) {
         const SoloRequest solo{asked.character("id").id, asked.value("move"), asked.text("phrase"),
                                asked.text("purpose")};
         return roll_answer(asked, make_solo_move(asked.club, solo, asked.text("request")));
       },
       [](Asked& asked) { return std::optional(asked.character("id").id); }},
      {{.route = "POST /rolls/{id}/throw",
        .commands = {{"rolls throw"}},
        .summary = message("keeper.rolls_throw"),
        .access = Access::player,
        .cost = Cost::changing,
        .parameters = {id_parameter(), phrase.required(), request_parameter()},
        .returns = "Roll"},
       [](Asked& asked) {
         return roll_answer(asked,
                            throw_roll(asked.club, asked.id(), asked.text("phrase"), asked.text("request")));
       },
       [](Asked& asked) { return character_of_roll(asked.club, asked.id()); }},
      {{.route = "GET /rolls/{id}",
        .commands = {{"rolls show"}},
        .summary = message("keeper.rolls_show"),
        .parameters = {id_parameter()},
        .returns = "Roll"},
       [](Asked& asked) { return roll_answer(asked, load_roll(asked.club, asked.id())); }},
      {{.route = "GET /rolls/{id}/proof",
        .commands = {{"rolls export", {Extra::json_only}}},
        .summary = message("keeper.rolls_export"),
        .parameters = {id_parameter()},
        .returns = "Proof"},
       [](Asked& asked) { return Answer{{roll_proof(asked.club, asked.id())}}; }},
      {{.route = "GET /rolls",
        .commands = {{"rolls list"}},
        .summary = message("keeper.rolls_list"),
        .parameters = {last_parameter(), before_parameter()},
        .returns = "RollList"},
       [](Asked& asked) {
         return asked.answer_list(
             "rolls", list_rolls(asked.club, asked.window()),
             [&](const proof::RollRecord& roll) { return sekundant::json_of(roll, asked.language()); },
             [&](const auto& rolls) { return rolls_table(rolls, asked.club.time_zone()); });
       }},
  };
}

}  // namespace sekundant::club
