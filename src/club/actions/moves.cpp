// Changing fights: opening one, phrases, moves and answers, and what the keeper may do.
#include "base/text/message.h"
#include "club/actions/actions.h"
#include "club/actions/fight_answer.h"
#include "club/actions/given.h"
#include "tools/fight_file/fight.h"
#include "tools/operations/given_fight.h"

namespace sekundant::club {
namespace {

Guard guard_in(const Asked& asked) {
  return {asked.text("request"), asked.whole("seen"), !wants_whole_fight(asked), asked.asker.link_id()};
}

// The name is matched as the club will match it. What has no actor, or a monster for one, is the game
// master's.
std::optional<std::int64_t> character_behind(Asked& asked, const Document& name) {
  const FightSummary fight = fight_summary(asked.club, asked.id());
  if (is_blank(name)) return std::nullopt;
  KnownNames names;
  for (const FightSummary::Fighter& fighter : fight.fighters) names.add(fighter.name, fighter.name, {});
  return fight.fighters[names.choose(name, InputPlace().within({}, "actor"))].character;
}

std::optional<std::int64_t> named_fighter(Asked& asked) {
  return character_behind(asked, asked.needs("fighter").value("fighter"));
}

std::optional<std::int64_t> actor_of_move(Asked& asked) {
  return character_behind(asked, value_at(asked.value("move"), FightKey::actor));
}

Answer open_given_fight(Asked& asked) {
  Terms terms = given_terms(asked);
  terms.sealed = asked.is_set("sealed");
  terms.move_seconds = asked.duration("move_time");
  terms.round_seconds = asked.duration("round_time");
  std::vector<Text> warnings;
  const Fight fight = open_fight(asked.club, terms, asked.text("request"), &warnings);
  asked.warn_of_each(warnings);
  Answer answer = fight_answer(asked, fight);
  if (!asked.wants_json())
    answer.next_step = message(terms.sealed ? "keeper.now_seal" : "keeper.now_start", fight.id);
  return answer;
}

Fight take_seal(Asked& asked) {
  return hand_in_seal(asked.club, asked.id(), asked.text("fighter"), asked.text("seal"), guard_in(asked));
}

Fight take_phrase(Asked& asked) {
  const auto fighter = asked.value("fighter").is_null() ? std::nullopt : std::optional(asked.text("fighter"));
  const auto give = asked.is_set("start", true) ? give_phrase_and_start : give_phrase;
  return give(asked.club, asked.id(), fighter, asked.text("phrase"), guard_in(asked));
}

Fight start_now(Asked& asked) {
  Fight fight = start_fight(asked.club, asked.id(), asked.texts("phrase"), guard_in(asked));
  for (const std::string& phrase : fight.after_operation().starts().back().unused_phrases)
    asked.warn(message("club.entry.unused_phrase", phrase));
  return fight;
}

Fight move_and_warn(Asked& asked, const Document& move, const std::string& phrase) {
  std::vector<Text> warnings;
  Fight fight = make_move(asked.club, asked.id(), move, phrase, guard_in(asked), &warnings);
  asked.warn_of_each(warnings);
  return fight;
}

Fight take_latecomers(Asked& asked) {
  Document move =
      Document::table({{"action", joining_action}, {"fighter", Document::list(asked.items("fighter"))}});
  return move_and_warn(asked, move.set("description", asked.text("description")), "");
}

Fight take_move(Asked& asked) {
  Fight fight = move_and_warn(asked, asked.value("move"), asked.text("phrase"));
  if (asked.has("phrase") && is_blank(value_at(asked.value("move"), FightKey::actor)) &&
      fight.record.chains().scheme() > 1)
    asked.warn(message("keeper.phrase_is_idle"));
  return fight;
}

template <proof::Advance Kind>
Fight take_in_advance(Asked& asked) {
  const bool has_action = !is_blank(value_at(asked.value("move"), FightKey::action));
  if (asked.is_set("withdraw", !has_action) == has_action) {
    throw asked.misuse(has_action ? message("operations.not_together", asked.spelling("withdraw"),
                                            asked.spelling("move.action"))
                                  : message("operations.missing", asked.spelling("move.action")));
  }
  return leave_in_advance(asked.club, asked.id(), Kind, asked.value("move"), guard_in(asked));
}

Fight take_withdrawal(Asked& asked) {
  return withdraw_from_fight(asked.club, asked.id(), asked.text("fighter"), guard_in(asked));
}

Fight hand_to_tactics(Asked& asked) { return leave_to_tactics(asked.club, asked.id(), guard_in(asked)); }

Fight abandon_given_fight(Asked& asked) {
  return abandon_fight(asked.club, asked.id(), asked.text("reason"), guard_in(asked));
}

// A player's if it has `acts_for`, and else the keeper's.
Action changing_fight(const std::string& path, const ops::CommandForm& command, const Text& summary,
                      std::vector<Parameter> parameters, Fight (*change)(Asked&),
                      std::optional<std::int64_t> (*acts_for)(Asked&) = nullptr) {
  parameters.insert(
      parameters.end(),
      {id_parameter(), Parameter("seen", Type::whole, message("keeper.flag.after")).as_flag("after"),
       reply_parameter(), request_parameter()});
  return {{"POST /fights/{id}/" + path,
           {command},
           summary,
           acts_for != nullptr ? Access::player : Access::keeper,
           Cost::changing,
           std::move(parameters),
           "Fight"},
          [change](Asked& asked) { return fight_answer(asked, change(asked)); },
          acts_for,
          Exemption::finishing};
}

}  // namespace

std::vector<Action> move_actions() {
  const Document news = Document::table({{"reply", "news"}});
  const Parameter fighter =
      Parameter("fighter", Type::text, message("keeper.flag.actor")).as_flag("actor", "NAME");
  const Parameter phrase = phrase_parameter();
  const Parameter move = move_parameter();
  const Parameter actor =
      Parameter("move.actor", Type::text, message("keeper.flag.actor")).as_flag("actor", "NAME");
  const Parameter action = action_parameter();
  const Parameter description("move.description", Type::text, message("keeper.flag.description"));
  const std::vector<Parameter> in_advance{
      move, actor, action, description, {"withdraw", Type::yes_no, message("keeper.flag.withdraw")}};
  const Document leaving = Document(news).set("withdraw", false);
  return {
      {{.route = "POST /fights",
        .commands =
            {{"fight open", {}, message("keeper.fight_open_details"), "fight open duel.toml --time 2d"}},
        .summary = message("keeper.fight_open"),
        .access = Access::keeper,
        .cost = Cost::changing,
        .parameters = {ops::fight_parameter(), move_time_parameter(), round_time_parameter(),
                       sealed_parameter(), request_parameter()},
        .returns = "Fight"},
       open_given_fight},
      changing_fight(
          "seals", {.name = "fight seal", .presets = news}, message("keeper.fight_seal"),
          {fighter.required(),
           Parameter("seal", Type::text, message("keeper.flag.seal")).required().as_flag("seal", "HEX")},
          take_seal, named_fighter),
      changing_fight("phrases", {.name = "fight phrase", .presets = Document(news).set("start", false)},
                     message("keeper.fight_phrase"),
                     {fighter, phrase.required(), {"start", Type::yes_no, message("keeper.flag.start")}},
                     take_phrase, named_fighter),
      changing_fight("start",
                     {.name = "fight start",
                      .example = R"(fight start 1 --phrase "honour above all" --phrase "to the barrier")"},
                     message("keeper.fight_start"),
                     {{"phrase", Type::texts, message("keeper.flag.phrase")},
                      Parameter("brief", Type::yes_no, message("keeper.flag.brief")).command_only()},
                     start_now),
      changing_fight("moves",
                     {"fight move",
                      {},
                      message("keeper.fight_move_details"),
                      "fight move 1 --actor Raven --action attack --set target=Crow",
                      news},
                     message("keeper.fight_move"), {move, actor, action, description, phrase}, take_move,
                     actor_of_move),
      changing_fight("standing-answer", {.name = "fight answer", .presets = leaving},
                     message("keeper.fight_answer"), in_advance, take_in_advance<proof::Advance::answer>,
                     actor_of_move),
      changing_fight("order",
                     {.name = "fight order",
                      .example = "fight order 1 --actor Raven --action attack --set target=Crow",
                      .presets = leaving},
                     message("timing.fight_order"), in_advance, take_in_advance<proof::Advance::order>,
                     actor_of_move),
      changing_fight(
          "join",
          {.name = "fight join",
           .example = "fight join 1 --name Goblin --set count=2 --set side=Monsters",
           .presets = news},
          message("campaign.fight_join"),
          {sheet_parameter(),
           Parameter("fighter.name", Type::text, message("campaign.flag.name")).as_flag("name", "NAME"),
           {"description", Type::text, message("keeper.flag.description")}},
          take_latecomers),
      changing_fight("withdraw", {"fight withdraw"}, message("keeper.fight_withdraw"), {fighter.required()},
                     take_withdrawal, named_fighter),
      changing_fight("tactics", {.name = "fight auto", .presets = news}, message("keeper.fight_auto"), {},
                     hand_to_tactics),
      changing_fight("abandon", {"fight abandon"}, message("keeper.fight_abandon"),
                     {reason_parameter().required()}, abandon_given_fight),
  };
}

}  // namespace sekundant::club
