// What a user did in a chat, whichever service told of it.
#pragma once

#include <optional>

#include "base/document/document.h"
#include "base/text/text.h"
#include "club/chats/address.h"

namespace sekundant::chat {

struct Update {
  enum class Kind : std::uint8_t {
    text,
    press,
    renumbering,  // The chat has a new id, which is `text`.
  };

  Kind kind = Kind::text;
  std::string id;  // The same whenever the service repeats it.
  club::ChatPlace place;
  club::Account from;
  std::optional<Language> language;
  std::string text;
  bool is_for_bot = false;  // It is a reply to the bot, or mentions it.
  std::string button;   // The data of the button that was pressed, or of any under the message replied to.
  std::string replied;  // The letters_in() the bot's message that it is a reply to.
  std::string message;  // The id of the message whose button was pressed.
  std::optional<bool> is_admin;
  // He writes as a group or a channel, and `from` is a stand-in that all such users share.
  bool is_anonymous = false;
  // The rest is not stored.
  bool is_forwarded = false;
  bool is_bot_muted = false;  // It may not write where this was done. Only a ticket can answer it.
  // What the service needs to answer a press or a command directly. It is short-lived and may be secret.
  Document ticket;

  Document stored() const;
  static Update from_stored(const Document& stored);
};

}  // namespace sekundant::chat
