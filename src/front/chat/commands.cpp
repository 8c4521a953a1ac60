#include "front/chat/commands.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"
#include "club/chats/accounts.h"
#include "club/state/applications.h"
#include "club/state/profile.h"

namespace sekundant::chat {
namespace {

constexpr std::string_view listing_dash = " — ";

bool is_called(const Command& command, const std::string& folded) {
  return !command.listing.empty() && std::ranges::any_of(languages, [&](Language language) {
    return fold(command.local_name().in(language)) == folded;
  });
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
  // A command that was copied from one of our messages has this after its slash.
  const std::string plain = replace_all(with_plain_spaces(typed), "\u200B", "");
  std::string_view text = trim(plain);
  if (text.starts_with('/') || text.starts_with('!')) {
    text.remove_prefix(1);
  } else if (!may_be_bare) {
    return std::nullopt;
  }
  const std::string_view word = text.substr(0, text.find_first_of(" \n"));
  const std::string argument(trim(text.substr(word.size())));
  // Other bots have taught these.
  const std::map<std::string, std::string_view> habits{{fold("r"), "roll"},
                                                       {fold("р"), "roll"},
                                                       {fold("enroll"), "enrol"},
                                                       {fold("start"), "start"},
                                                       {fold("начать"), "start"}};
  if (const auto habit = habits.find(fold(word)); habit != habits.end())
    return TypedCommand{command_named(habit->second), argument};
  const auto found = std::ranges::find_if(
      commands(), [folded = fold(word)](const Command& one) { return is_called(one, folded); });
  return found == commands().end() ? std::nullopt : std::optional(TypedCommand{&*found, argument});
}

club::Rules chief_game(Turn& turn) {
  if (club::profile(turn.club).rules.empty() && club::characters(turn.club, 1).empty())
    throw Hint(message("chat.no_game"));
  return club::rule_sets_by_use(turn.club).front();
}

std::vector<club::Character> living_characters(Turn& turn, const std::optional<std::string>& kind) {
  std::vector<club::Character> found = club::characters(turn.club);
  std::erase_if(found, [&](const club::Character& one) {
    return one.status != club::Life::standing || (kind && one.kind != *kind);
  });
  return found;
}

std::vector<club::Character> own_characters(Turn& turn) {
  std::vector<club::Character> own;
  for (const club::Link& link : turn.links()) {
    for (const std::int64_t id : link.characters) {
      club::Character one = club::character(turn.club, id);
      if (one.status == club::Life::standing && std::ranges::count(own, id, &club::Character::id) == 0)
        own.push_back(std::move(one));
    }
  }
  if (!own.empty() || !turn.keeper_link()) return own;
  own = living_characters(turn);
  std::erase_if(own, [&](const club::Character& one) { return club::has_player(turn.club, one.id); });
  return own;
}

club::Character ask_character(Turn& turn, const std::string& key, const Text& words,
                              const std::vector<club::Character>& offered) {
  if (!turn.dialog.is_wanted(key) && offered.size() == 1) return offered.front();
  Offers offers;
  for (const club::Character& one : offered) offers.push_back({one.name, one.name});
  club::Character chosen;
  const auto look_up = [&](const std::string& typed) {
    const auto found =
        std::ranges::find(offered, fold(typed), [](const club::Character& one) { return fold(one.name); });
    chosen = found == offered.end() ? club::character_named(turn.club, typed) : *found;
  };
  turn.dialog.type_in(key, words, look_up, offers);
  return chosen;
}

club::Character ask_own_character(Turn& turn) {
  const std::vector<club::Character> own = own_characters(turn);
  const std::optional<club::Link> link = turn.player_link();
  if (own.empty() && link &&
      std::ranges::any_of(club::applications(turn.club, link->id),
                          [](const club::Application& one) { return !one.note; }))
    throw Hint(message("chat.awaits_keeper"));
  if (own.empty()) throw Hint(message("chat.no_character"));
  return ask_character(turn, "own", message("chat.ask_own"), own);
}

}  // namespace sekundant::chat
