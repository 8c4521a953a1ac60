// Calling another character out, and answering.
#include "club/state/challenges.h"

#include "base/text/message.h"
#include "club/actions/actions.h"
#include "club/state/views.h"

namespace sekundant::club {
namespace {

Document challenge_json(Asked& asked, const Challenge& challenge) {
  const ChallengeStanding standing = standing_of(asked.club, challenge);
  const Text& obstacle = standing.obstacle;
  return std::move(challenge.document()
                       .set("obstacle", obstacle.empty() ? Document() : obstacle.in(asked.language()))
                       .set("ruled_settings", standing.is_overturned ? standing.settings : Document()));
}

Answer challenge_answer(Asked& asked, const Challenge& challenge) {
  return asked.answer([&] { return challenge_json(asked, challenge); },
                      [&] { return challenge_page(asked.club, challenge); });
}

Answer make_given_challenge(Asked& asked) {
  const Character challenger = asked.character("challenger");
  Challenge draft{
      .challenger = {challenger.id, "", asked.text("second"), asked.text("words")},
      .opponent = {asked.character("opponent").id},
      .rules = asked.has("rules") ? asked.text("rules") : rules_for_challenge(asked.club, challenger)->name,
      .settings = asked.value("settings"),
      .sealed = asked.is_set("sealed"),
      .move_seconds = asked.duration("move_time"),
      .round_seconds = asked.duration("round_time")};
  return challenge_answer(asked, make_challenge(asked.club, std::move(draft), asked.text("request")));
}

// What that party alone may do to a challenge that waits.
Action changing_challenge(const std::string& verb, const Text& summary, Challenge::Party Challenge::* party,
                          std::vector<Parameter> parameters, Challenge (*change)(Asked&)) {
  parameters.push_back(id_parameter());
  return {{"POST /challenges/{id}/" + verb,
           {{"challenge " + verb}},
           summary,
           Access::player,
           Cost::changing,
           std::move(parameters),
           "Challenge"},
          [change](Asked& asked) { return challenge_answer(asked, change(asked)); },
          [party](Asked& asked) { return (load_challenge(asked.club, asked.id()).*party).character; }};
}

}  // namespace

std::vector<Action> challenge_actions() {
  const Parameter second =
      Parameter("second", Type::text, message("keeper.flag.second")).as_flag("second", "NAME");
  const Parameter words("words", Type::text, message("keeper.flag.words"));
  return {
      {{.route = "POST /challenges",
        .commands = {{"challenge make", {Extra::existing_club}, {}, "challenge make Raven Crow --time 2d"}},
        .summary = message("keeper.challenge_make"),
        .access = Access::player,
        .cost = Cost::changing,
        .parameters =
            {Parameter("challenger", Type::character, "Your character").required().as_operand("CHALLENGER"),
             Parameter("opponent", Type::character, "The other").required().as_operand("OPPONENT"),
             Parameter("rules", Type::text, message("keeper.flag.challenge_rules")).as_flag("rules", "RULES"),
             Parameter("settings", Type::table, message("keeper.flag.open_setting")).as_flag("set"), second,
             words, move_time_parameter(), round_time_parameter(), sealed_parameter(), request_parameter()},
        .returns = "Challenge"},
       make_given_challenge,
       [](Asked& asked) { return asked.character("challenger").id; }},
      changing_challenge("accept", message("keeper.challenge_accept"), &Challenge::opponent,
                         {second, words, {"renewals", Type::whole, message("keeper.flag.renewals")}},
                         [](Asked& asked) {
                           return accept_challenge(asked.club, asked.id(), asked.text("second"),
                                                   asked.text("words"), asked.whole("renewals"));
                         }),
      changing_challenge(
          "decline", message("keeper.challenge_decline"), &Challenge::opponent, {words},
          [](Asked& asked) { return decline_challenge(asked.club, asked.id(), asked.text("words")); }),
      changing_challenge("renew", message("keeper.challenge_renew"), &Challenge::challenger, {},
                         [](Asked& asked) { return renew_challenge(asked.club, asked.id()); }),
      changing_challenge("withdraw", message("keeper.challenge_withdraw"), &Challenge::challenger, {},
                         [](Asked& asked) { return withdraw_challenge(asked.club, asked.id()); }),
      {{.route = "GET /challenges/{id}",
        .commands = {{"challenge show"}},
        .summary = message("keeper.challenge_show"),
        .parameters = {id_parameter()},
        .returns = "Challenge"},
       [](Asked& asked) { return challenge_answer(asked, load_challenge(asked.club, asked.id())); }},
      {{.route = "GET /challenges",
        .commands = {{"challenge list"}},
        .summary = message("keeper.challenge_list"),
        .returns = "ChallengeList"},
       [](Asked& asked) {
         return asked.answer_list(
             "challenges", open_challenges(asked.club),
             [&](const Challenge& one) { return challenge_json(asked, one); },
             [&](const std::vector<Challenge>& all) { return challenges_table(asked.club, all); });
       }},
  };
}

}  // namespace sekundant::club
