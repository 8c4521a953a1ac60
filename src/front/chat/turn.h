// One update as a command sees it: who asks and where, what he has answered, and the ways to answer him.
#pragma once

#include "club/actions/actions.h"
#include "club/hosting/served_clubs.h"
#include "front/chat/dialog.h"

namespace sekundant::chat {

// Slow work, which must not be done inside a transaction. A command throws it, as it throws a Question, and
// is run again with its result.
struct SlowCall {
  using Result = std::function<ops::Answer()>;  // It gives the answer, or throws what the work threw.

  std::function<ops::Answer(club::Club&)> work;
};

// A refusal that names commands, which are made tappable. Its text must have nothing that a user typed.
class Hint : public Problem {
 public:
  explicit Hint(Text why) : Problem(std::move(why), Kind::refused) {}
};

// What all turns of one bot share.
struct BotContext {
  club::ServedClubs& clubs;
  const Services& services;
  Service& service;
  Language language = Language::en;  // Where neither the club nor the user has one.
};

// The root, for 0. Null if the host no longer has that club.
club::ServedClubs::Lease lease_club(club::ServedClubs& clubs, std::int64_t number);

class Turn {
 public:
  // The file is that of the chat's club. If the chat has none, it is the server's root.
  Turn(const BotContext& with, club::Club& file, bool is_in_club, const Update& of_update,
       SlowCall::Result slow_result);

  // From here on it speaks the club's language, if the club has one.
  void use_club_language();
  // The address that opens a private chat with the bot.
  page::Line link_to_bot() const;

  // His links. A keeper who plays has two. A character with a player takes that player's link, so the keeper
  // cannot move another's fighter by mistake.
  std::vector<club::Link> links();
  std::optional<club::Link> keeper_link();
  std::optional<club::Link> player_link();
  // The one with which he may move that character, or a monster.
  std::optional<club::Link> link_for(std::optional<std::int64_t> character);
  // The one that gives him most.
  std::optional<club::Link> best_link();

  // An operation, with the rights of that link. Its warnings are told with the next message.
  ops::Answer perform(std::string_view route, Document input, const std::optional<club::Link>& link);
  ops::Answer perform_without_club(std::string_view route, Document input);
  Document perform_for_json(std::string_view route, Document input, const std::optional<club::Link>& link);
  // For warnings that he has seen already.
  void forget_warnings() { warnings_.clear(); }
  // Performs a long calculation, as a SlowCall.
  ops::Answer calculate(std::string_view route, const Document& input);
  // Whether he is an admin of this group. It may take a SlowCall.
  bool is_admin();
  // Runs `work` on a club of this server, which may be this one. False if that club is gone.
  bool with_club(std::int64_t number, const std::function<void(club::Club&)>& work);

  // From here on, reply() shows nothing to the rest of the group.
  void go_private() { is_private_ = true; }
  // The command will be run again if he next opens a private chat, which the bot may have no right to begin.
  void resume_in_private();
  // A message for him. The rest of a group see it too, unless the service has ephemeral messages or the turn
  // is private.
  void reply(Message message);
  void ask(Question question);
  // Where the bot may not begin a private chat, this one is told how he can open it.
  void tell_in_private(const club::Account& account, const Message& message, Envelope envelope = {});
  // For the whole chat.
  void announce(Message message);
  // A few words about a press. Where the service cannot show them so, they are a reply.
  void toast(const Text& words);
  // Ends his dialog, and takes the buttons off its last question.
  void finish();
  // Forgets what an undone command was going to say.
  void undo();
  // Once this turn is stored, that command is run as if he had typed it.
  void follow_with(const std::string& text);

  const BotContext& context;
  club::Club& club;
  const bool has_club;
  const Update& update;
  Poster poster;
  std::string command;
  Dialog dialog;
  std::optional<club::Prompt> prompt;  // The one that he has answered.
  std::string pressed;                 // The label of its button.
  Receipt receipt;
  std::optional<Update> follow_up;

 private:
  bool is_own_prompt() const { return prompt && !prompt->dialog.empty(); }
  bool has_ephemeral() const { return context.service.traits().has_ephemeral && !update.ticket.is_null(); }
  // The id of his dialog's pressed message, for the first answer to replace. Empty for a later answer, or if
  // the two have different audiences, so that a secret never appears where a group can see it.
  std::string take_replaceable(bool is_seen_by_him_alone);
  void add_warnings(Page& page);

  SlowCall::Result slow_result_;
  bool is_private_ = false;
  bool has_replaced_ = false;
  std::vector<Text> warnings_;
};

// Names in the club's memory of a user.
std::string question_in(const club::ChatPlace& place);         // The token of the one that he was last asked.
inline const std::string private_command = "pending command";  // To be run when he opens a private chat.

}  // namespace sekundant::chat
