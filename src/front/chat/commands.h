// What can be asked of a bot. A command asks its questions, calls operations, and says what came of them.
#pragma once

#include "club/state/characters.h"
#include "front/chat/turn.h"
#include "tools/proof/roll_record.h"

namespace sekundant::chat {

struct Command {
  enum class Needs : std::uint8_t {
    nothing,
    club,
    account,  // In the club's group, one who has no link gets one.
    keeper,
  };

  std::string name;
  void (*run)(Turn&);
  Needs needs = Needs::club;
  // "бросок — What it does". Only buttons lead to a command that has none.
  Text listing;
  std::string argument;  // The answer that the words after it are.

  Text local_name() const;
  Text summary() const;
};

// In the order of the help.
const std::vector<Command>& commands();
const Command* command_named(std::string_view name);
std::vector<ListedCommand> listed_commands();

struct TypedCommand {
  const Command* command = nullptr;
  std::string argument;
};
// "/roll 2d6", "!бросок 2к6". With `may_be_bare` it needs no sign in front.
std::optional<TypedCommand> typed_command(std::string_view typed, bool may_be_bare = false);

// Each group is in the file of its name, in commands/.
std::vector<Command> dice_commands();
std::vector<Command> character_commands();
std::vector<Command> challenge_commands();
std::vector<Command> fight_commands();
std::vector<Command> reference_commands();
std::vector<Command> account_commands();
std::vector<Command> keeper_commands();
std::vector<Command> binding_commands();

// What several of them ask.

// The club's chief game. Throws a Problem if the keeper has yet to choose it.
club::Rules chief_game(Turn& turn);
std::vector<club::Character> living_characters(Turn& turn, const std::optional<std::string>& kind = {});
// Those that he plays. If there are none, a keeper's are those with no player.
std::vector<club::Character> own_characters(Turn& turn);
// One of those, or any whose name is typed.
club::Character ask_character(Turn& turn, const std::string& key, const Text& words,
                              const std::vector<club::Character>& offered);
// It throws a Problem if he has none.
club::Character ask_own_character(Turn& turn);
// "Roll 5" and its result.
Message roll_message(Turn& turn, const proof::RollRecord& roll);
// A Problem whose text is our own, and has commands in it.
class Hint : public Problem {
 public:
  explicit Hint(Text why) : Problem(std::move(why), Kind::refused) {}
};

}  // namespace sekundant::chat
