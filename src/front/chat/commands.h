// What can be asked of a bot. A command asks its questions, calls operations, and says what came of them.
#pragma once

#include "front/chat/turn.h"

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
  // Its line in the help: "roll — roll dice". A command with none is reached only by buttons.
  Text listing;
  std::string argument;  // The key of the answer that the words after the command give.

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

}  // namespace sekundant::chat
