#include "front/chat/conversation.h"

#include <algorithm>

#include "base/memory/ceiling.h"
#include "base/text/message.h"
#include "base/text/unicode.h"
#include "club/chats/accounts.h"
#include "club/chats/memory.h"
#include "club/chats/topics.h"
#include "front/chat/attention.h"
#include "front/chat/commands.h"
#include "front/chat/destination.h"
#include "front/chat/fighting.h"
#include "front/chat/relay.h"

namespace sekundant::chat {
namespace {

// Each of these sets the turn's command and answers, and says whether it did.

bool take_typed_command(Turn& turn, bool may_be_bare) {
  const std::optional<TypedCommand> typed = typed_command(turn.update.text, may_be_bare);
  // A bare word with more after it is a command only if it takes an argument: "Club night" is just talk.
  if (!typed || (may_be_bare && typed->command->argument.empty() && !typed->argument.empty())) return false;
  turn.command = typed->command->name;
  if (!typed->command->argument.empty()) turn.dialog.prefill(typed->command->argument, typed->argument);
  return true;
}

// Nothing if it is gone, or belongs to another chat.
std::optional<club::Prompt> prompt_here(Turn& turn, const std::string& token) {
  std::optional<club::Prompt> prompt = club::find_prompt(turn.club, token);
  const club::ChatPlace& place = turn.update.place;
  if (!prompt || prompt->place.service != place.service) return std::nullopt;
  return prompt->owner.empty() && !prompt->place.is_same_chat(place) ? std::nullopt : prompt;
}

bool may_answer(const Turn& turn, const club::Prompt& prompt) {
  return prompt.owner.empty() || prompt.owner == turn.update.from.user;
}

void take_option(Turn& turn, club::Prompt prompt, std::size_t place) {
  const Document& option = prompt.body["options"].at(place);
  const bool is_other = !option["command"].text().empty();
  turn.command = (is_other ? option : prompt.body)["command"].text();
  if (!is_other) turn.dialog.add(prompt.body["answers"]);
  turn.dialog.add(option["answers"]);
  turn.pressed = option["label"].text();
  turn.prompt = std::move(prompt);
}

void take_press(Turn& turn) {
  const ButtonData button = ButtonData::from(turn.update.button).value_or(ButtonData());
  std::optional<club::Prompt> prompt = prompt_here(turn, button.token);
  if (!prompt || button.option >= prompt->body["options"].items().size()) throw Hint(message("chat.expired"));
  if (!may_answer(turn, *prompt)) throw Problem(message("chat.not_your_question"), Problem::Kind::forbidden);
  take_option(turn, std::move(*prompt), button.option);
}

// He has typed where a question of his has only buttons. A label counts as its button.
bool take_label(Turn& turn, const std::string& token) {
  std::optional<club::Prompt> prompt = prompt_here(turn, token);
  if (!prompt || prompt->owner != turn.update.from.user) return false;
  const std::vector<Document>& options = prompt->body["options"].items();
  const auto found = std::ranges::find(options, fold(turn.update.text),
                                       [](const Document& one) { return fold(one["label"].text()); });
  if (found == options.end()) throw Problem(message("chat.press_a_button"));
  const std::size_t place = found - options.begin();
  take_option(turn, std::move(*prompt), place);
  return true;
}

bool take_answer_to(Turn& turn, const std::string& token) {
  std::optional<club::Prompt> prompt = prompt_here(turn, token);
  if (!prompt || !may_answer(turn, *prompt) || prompt->body["typed_key"].text().empty()) return false;
  turn.command = prompt->body["command"].text();
  turn.dialog.add(prompt->body["answers"]);
  turn.dialog.add(Document::table({{prompt->body["typed_key"].text(), turn.update.text}}));
  turn.prompt = std::move(prompt);
  return true;
}

// Takes the text as the description of a move, if a fight in this chat waits for him.
bool take_description(Turn& turn) {
  if (!turn.has_club) return false;
  for (const club::Topic& topic : club::fights_followed_in(turn.club, turn.update.place)) {
    if (own_awaited(turn, club::load_fight(turn.club, topic.fight.value())).empty()) continue;
    turn.command = "move";
    turn.dialog.add(Document::table({{"fight", topic.fight}, {"words", turn.update.text}}));
    return true;
  }
  return false;
}

// A reply answers only the message that it quotes, since a stray remark must not become a ruling's reason.
bool take_reply(Turn& turn) {
  const std::optional<ButtonData> button = ButtonData::from(turn.update.button);
  const std::string token = button ? button->token : question_replied_to(turn.club, turn.update);
  if (take_answer_to(turn, token) || take_label(turn, token)) return true;
  if (!button && take_description(turn)) throw Problem(message("chat.reply_to_buttons"));
  return turn.update.place.is_private() && take_typed_command(turn, true);
}

// Text that is not a reply answers his last question.
bool take_loose_words(Turn& turn) {
  if (turn.update.text.starts_with('/')) return false;
  const std::string last = club::recall(turn.club, turn.update.from, question_in(turn.update.place)).text();
  return take_answer_to(turn, last) || take_description(turn) ||
         (turn.update.place.is_private() && take_typed_command(turn, true)) || take_label(turn, last);
}

void resume_from_group(Turn& turn) {
  constexpr std::int64_t longest_wait = 3'600;
  const Document waiting = club::recall(turn.club, turn.update.from, private_command);
  club::remember(turn.club, turn.update.from, private_command, {});
  if (waiting["time"].whole() + longest_wait < turn.club.now()) return;
  turn.command = waiting["command"].text();
  turn.dialog.add(waiting["answers"]);
}

// It leaves the command empty if the update is only talk.
void understand(Turn& turn) {
  const Update& update = turn.update;
  if (update.kind == Update::Kind::press) return take_press(turn);
  if (!links_in(update.text).empty()) {
    turn.command = "join";
    return;
  }
  // Such as a sticker, or a reply that Discord does not show a bot.
  if (update.text.empty()) {
    if (update.place.is_private() || take_description(turn)) throw Problem(message("chat.no_text"));
    return;
  }
  const bool is_understood =
      take_typed_command(turn, false) ||
      (update.button.empty() && update.replied.empty() ? take_loose_words(turn) : take_reply(turn));
  if (!is_understood && !update.ticket.is_null()) throw Hint(message("chat.expired"));
  if (!is_understood && update.place.is_private()) turn.command = "start";
  if (turn.command == "start" && update.place.is_private()) resume_from_group(turn);
}

void admit(Turn& turn, Command::Needs needs) {
  using enum Command::Needs;
  if (needs == nothing) return;
  if (!turn.has_club)
    throw Hint(turn.update.place.is_private() ? message("chat.help_in_private") : message("chat.no_club"));
  const club::Exemption exemption = needs == account ? club::Exemption::joining : club::Exemption::none;
  if (const auto refusal = club::refusal_to(turn.club, {turn.best_link()}, exemption))
    throw Problem(*refusal);
  if (needs == account) club::admit_account(turn.club, turn.update.from);
  if (needs == keeper && !turn.keeper_link())
    throw Problem(message("members.needs_keeper"), Problem::Kind::forbidden);
}

void note_presence(Turn& turn) {
  if (!turn.update.place.is_private() && !turn.links().empty())
    note_group(turn.club, turn.update.from, turn.update.place);
}

void run_command(Turn& turn) {
  understand(turn);
  const Command* command = command_named(turn.command);
  if (command == nullptr) return;
  // A link that a group has seen must be voided, whoever posted it.
  if (turn.update.is_anonymous && command->name != "help" && command->name != "join")
    throw Problem(message("chat.anonymous"), Problem::Kind::forbidden);
  if (turn.update.is_bot_muted) throw Problem(message("chat.muted"), Problem::Kind::forbidden);
  admit(turn, command->needs);
  note_presence(turn);
  try {
    turn.club.transaction([&] {
      club::remember(turn.club, turn.update.from, question_in(turn.update.place), {});
      command->run(turn);
      note_presence(turn);
      turn.finish();
    });
  } catch (Question& question) {
    turn.undo();
    club::remember(turn.club, turn.update.from, question_in(turn.update.place), {});
    turn.ask(std::move(question));
  }
}

// A refusal leaves his dialog as it was, so that he can mend an answer.
void refuse(Turn& turn, const Text& why, bool has_commands = false) {
  turn.undo();
  turn.forget_warnings();
  const bool is_in_dialog = turn.prompt && !turn.prompt->owner.empty();
  turn.prompt.reset();
  if (turn.update.kind == Update::Kind::press && !is_in_dialog) return turn.toast(why);
  turn.reply(message_of(has_commands ? with_commands(why) : page::Line("⚠️ " + capitalised(why))));
}

}  // namespace

void respond(Turn& turn) {
  try {
    run_command(turn);
  } catch (const Hint& hint) {
    refuse(turn, hint.text, true);
  } catch (const club::OutOfTime&) {
    throw;
  } catch (const Problem& problem) {
    // The words about damage name a path on the server.
    refuse(turn, problem.kind == Problem::Kind::damaged ? message("hosting.club_is_damaged") : problem.text);
  } catch (const OverCeiling& over) {
    refuse(turn, over.text());
  } catch (const ArithmeticError&) {
    refuse(turn, message("operations.arithmetic"));
  }
  if (turn.has_club) relay(turn.poster);
}

}  // namespace sekundant::chat
