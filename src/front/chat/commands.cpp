#include "front/chat/commands.h"

#include <algorithm>
#include <map>

#include "base/text/unicode.h"

namespace sekundant::chat {
namespace {

constexpr std::string_view listing_dash = " — ";

// By each word that calls it, folded.
std::map<std::string, const Command*> commands_by_word() {
  // People bring these from other bots, and the services' own Start buttons send the last three.
  std::map<std::string, const Command*> by_word{
      {fold("r"), command_named("roll")},       {fold("р"), command_named("roll")},
      {fold("enroll"), command_named("enrol")}, {fold("start"), command_named("start")},
      {fold("начать"), command_named("start")}, {fold("почати"), command_named("start")}};
  for (const Command& command : commands()) {
    if (command.listing.empty()) continue;
    for (const Language language : languages)
      by_word.emplace(fold(command.local_name().in(language)), &command);
  }
  return by_word;
}

}  // namespace

Text Command::local_name() const {
  Text word = listing;
  for (const Language language : languages) word.in(language).resize(listing.in(language).find(listing_dash));
  return word;
}

Text Command::summary() const {
  Text rest = listing;
  for (const Language language : languages)
    rest.in(language).erase(0, listing.in(language).find(listing_dash) + listing_dash.size());
  return rest;
}

const std::vector<Command>& commands() {
  static const std::vector<Command> table = [] {
    std::vector<Command> all;
    for (const auto group : {dice_commands, character_commands, challenge_commands, fight_commands,
                             reference_commands, account_commands, keeper_commands, binding_commands})
      std::ranges::move(group(), std::back_inserter(all));
    return all;
  }();
  return table;
}

const Command* command_named(std::string_view name) {
  const auto found = std::ranges::find(commands(), name, &Command::name);
  return found == commands().end() ? nullptr : &*found;
}

std::vector<ListedCommand> listed_commands() {
  std::vector<ListedCommand> listed;
  for (const Command& command : commands()) {
    if (!command.listing.empty())
      listed.push_back({command.local_name(), capitalised(command.summary()), !command.argument.empty()});
  }
  return listed;
}

std::optional<TypedCommand> typed_command(std::string_view typed, bool may_be_bare) {
  // An adapter puts a zero-width space after a slash in plain text, and a user may copy that.
  const std::string plain = replace_all(with_plain_spaces(typed), "\u200B", "");
  std::string_view text = trim(plain);
  if (text.starts_with('/') || text.starts_with('!')) {
    text.remove_prefix(1);
  } else if (!may_be_bare) {
    return std::nullopt;
  }
  const std::string_view word = text.substr(0, text.find_first_of(" \n"));
  static const std::map<std::string, const Command*> by_word = commands_by_word();
  const auto found = by_word.find(fold(word));
  if (found == by_word.end()) return std::nullopt;
  return TypedCommand{found->second, std::string(trim(text.substr(word.size())))};
}

}  // namespace sekundant::chat
