// Calling another character out, and answering.
#include <algorithm>

#include "base/text/message.h"
#include "club/chats/topics.h"
#include "club/state/challenges.h"
#include "club/state/profile.h"
#include "club/state/views.h"
#include "front/chat/cards.h"
#include "front/chat/commands.h"
#include "front/chat/fields.h"
#include "front/chat/game.h"
#include "tools/fight_file/keys.h"

namespace sekundant::chat {
namespace {

void call_out(Turn& turn) {
  const Dialog& dialog = turn.dialog;
  const club::Character own = ask_own_character(turn);
  std::vector<club::Character> others = living_characters(turn, own.kind);
  std::erase_if(others, [&](const club::Character& one) { return one.id == own.id; });
  if (others.empty()) throw Hint(message("chat.no_opponents"));
  const club::Character opponent = ask_character(turn, "opponent", message("chat.ask_opponent"), others);

  Offers games;
  for (const club::Rules& one : club::rule_sets_by_use(turn.club)) {
    if (club::kind_of(*one) == own.kind) games.push_back({one->name, title_of(*one)});
  }
  const club::Rules rules =
      dialog.is_wanted("rules")
          ? club::find_rules(turn.club, dialog.choose("rules", message("chat.ask_rules"), games).text())
          : club::rules_for_challenge(turn.club, own);
  std::vector<Answered> answered;
  if (games.size() > 1) answered.push_back({"rules", label_of(FightKey::rules), title_of(*rules)});
  const Document settings = ask_fields(
      dialog, {*rules}, club::rulings(turn.club, *rules).open_settings(*rules), rules->name, answered);
  const std::string time = ask_move_time(dialog, answered);
  const std::string words =
      dialog.is_wanted("words") ? dialog.type_in("words", message("chat.ask_words")) : "";
  answered.push_back({"words", message("chat.words"), words});
  dialog.review("done", {own.name + " — " + opponent.name}, answered, message("chat.call_out"));

  const Document made = turn.perform_for_json("POST /challenges",
                                              Document::table({{"challenger", own.id},
                                                               {"opponent", opponent.id},
                                                               {"rules", rules->name},
                                                               {"settings", settings},
                                                               {"move_time", time},
                                                               {"words", words}}),
                                              turn.link_for(own.id));
  if (turn.update.place.is_private())
    return turn.reply(message_of(message("members.challenged", own.name, opponent.name)));
  club::store_topic(turn.club, {.place = turn.update.place, .challenge = made["id"].whole()});
}

void call_out_or_answer(Turn& turn) try { call_out(turn); } catch (Question& question) {
  for (const club::Challenge& open : club::open_challenges(turn.club)) {
    if (turn.dialog.answers().members().empty() && turn.link_for(open.opponent.character))
      question.options.push_back({message("members.challenge_number", open.id) + ". " + open.challenger.name,
                                  Document::table({{"id", open.id}}), "challenge"});
  }
  throw;
}

void answer_challenge(Turn& turn) {
  const club::Challenge challenge = club::load_challenge(turn.club, turn.dialog.whole("id"));
  if (challenge.state != club::Challenge::State::open) {
    throw Problem(message("chat.stale") + " " + club::state_in_words(challenge), Problem::Kind::refused);
  }
  if (!turn.dialog.has("verb"))
    return turn.announce(challenge_card(turn.poster, challenge, turn.update.place));
  const std::string& verb = turn.dialog["verb"].text();
  const club::Challenge::Party& party =
      verb == "accept" || verb == "decline" ? challenge.opponent : challenge.challenger;
  const std::optional<club::Link> link = turn.link_for(party.character);
  if (!link) throw Problem(message("members.not_yours", party.name), Problem::Kind::forbidden);
  Document input = Document::table({{"id", challenge.id}});
  if (verb == "accept") input.set("renewals", turn.dialog["renewals"]);
  turn.perform_for_json("POST /challenges/{id}/" + verb, input, link);
  if (!turn.update.ticket.is_null())
    turn.toast(club::state_in_words(club::load_challenge(turn.club, challenge.id)));
}

}  // namespace

std::vector<Command> challenge_commands() {
  return {{"duel", call_out_or_answer, Command::Needs::club, message("chat.command.duel"), "opponent"},
          {"challenge", answer_challenge}};
}

}  // namespace sekundant::chat
