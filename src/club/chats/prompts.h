// What the buttons under a bot's message mean. A button carries only a random token, so a client can press
// none but those that were offered.
#pragma once

#include <optional>
#include <vector>

#include "base/text/daily_hours.h"
#include "club/chats/address.h"
#include "club/state/club.h"

namespace sekundant::club {

inline constexpr std::int64_t prompt_seconds = 30 * seconds_in_day;

struct Prompt {
  ChatPlace place;
  std::string owner;   // The one user who may answer it. With none, anyone in that chat may.
  std::string dialog;  // Shared by the questions of one command, which end together. It may be empty.
  Document body;
};

// Returns its token.
std::string store_prompt(Club& club, const Prompt& prompt);
std::optional<Prompt> find_prompt(Club& club, const std::string& token);
// The tokens of his latest few in that chat, the newest first.
std::vector<std::string> prompts_of(Club& club, const ChatPlace& place, const std::string& owner);
void end_dialog(Club& club, const std::string& dialog);

}  // namespace sekundant::club
