// Whom a bot talks to, and where. Ids are the chat service's own, as texts.
#pragma once

#include <string>

namespace sekundant::club {

struct ChatPlace {
  std::string service;
  std::string chat;    // A group, or a Discord server. A private chat is "@" and its user's id.
  std::string thread;  // A topic or a channel within it, if there is one.

  bool is_private() const { return chat.starts_with('@'); }
  bool is_same_chat(const ChatPlace& other) const { return service == other.service && chat == other.chat; }
};

// Where people find a bot. The addresses are empty until it has connected.
struct BotAddress {
  std::string service;
  std::string title;
  std::string chat;        // It opens a private chat.
  std::string invitation;  // It adds the bot to a group.
};

struct Account {
  std::string service;
  std::string user;
  std::string name;

  ChatPlace private_chat() const { return {service, "@" + user}; }
};

}  // namespace sekundant::club
