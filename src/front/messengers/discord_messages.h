// Discord's JSON, both ways.
#pragma once

#include "front/chat/service.h"

namespace sekundant::messengers {

// Send Messages, and Send Messages in Threads.
inline constexpr std::uint64_t sending_permissions = 1ULL << 11 | 1ULL << 38;

std::string discord_text(const chat::Span& span);
// As for Create Message. It notifies only the users of its own mention spans.
Document discord_message(const chat::Post& post);
Document discord_commands(const std::vector<chat::ListedCommand>& commands);

std::optional<chat::Update> update_of_interaction(const Document& interaction);
std::optional<chat::Update> update_of_created(const Document& message, const std::string& bot);
// A message that only its user sees cannot be replied to, so a typed answer has a button, which opens this
// form. Null for any other interaction.
Document form_for(const Document& interaction);

}  // namespace sekundant::messengers
