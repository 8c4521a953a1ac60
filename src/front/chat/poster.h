// From a page with choices to stored messages whose buttons are known to the club.
#pragma once

#include "club/chats/prompts.h"
#include "front/chat/service.h"

namespace sekundant::chat {

// A longer message loses its middle. A fight that tactics finish may fill hundreds of parts, and its chat
// would hear nothing else for an hour.
inline constexpr std::ptrdiff_t most_parts = 10;

// A button. Pressing it runs the message's command again, with these answers added.
struct Option {
  Text label;
  Document answers;     // A null takes back that answer, and all whose keys go on from its key with a dot.
  std::string command;  // If set, this command is run instead, with only these answers.
};

struct Message {
  Page page;
  std::vector<Option> options;
  std::string command;
  Document answers;
  std::string typed_key;  // If a typed reply is taken: the key that it is the answer to.
  Text typing_label;
  std::optional<File> file;
};

// Of one paragraph.
Page page_of(page::Line line);
Message message_of(page::Line line);

struct Envelope {
  club::ChatPlace place;
  std::string owner;  // As in club::Prompt.
  std::string dialog;
  std::string replaces;
};

// What a button carries: "CLUB.TOKEN.OPTION".
struct ButtonData {
  std::int64_t club = 0;
  std::string token;
  std::size_t option = 0;

  std::string text() const;
  static std::optional<ButtonData> from(std::string_view text);
};

// Its Tenancy::id, or 0 for the server's root.
inline std::int64_t number_of(const club::Club& club) {
  return club.tenancy() == nullptr ? 0 : club.tenancy()->id;
}

// The token of his latest open question that has the words of the message replied to. Empty if none has. It
// is for a message that brings no button back: Telegram's that opens the reply box, or VK's that was edited.
std::string question_replied_to(club::Club& club, const Update& update);

// Writes to a club's outbox. Use it inside a transaction.
class Poster {
 public:
  // To be said if the service will not deliver a message.
  struct Fallback {
    club::ChatPlace place;
    Message message;
  };

  Poster(club::Club& of_club, const Services& services, Language in_language)
      : club(of_club), language(in_language), services_(services) {}

  // Null unless its bot is running.
  const Service* service_of(const club::ChatPlace& place) const;
  // Splits a message into posts, with the buttons under the last. It stores what the buttons mean, and
  // last_token() then gives that prompt's token.
  std::vector<Post> parts_of(const Message& message, const Envelope& envelope);
  void post(const Message& message, const Envelope& envelope, const std::optional<Fallback>& fallback = {});
  const std::string& last_token() const { return last_token_; }
  // The address of a page on the club's site. Empty if only the server's own machine can open that.
  std::string public_address(const std::string& path) const;

  club::Club& club;
  Language language;

 private:
  const Services& services_;
  std::string last_token_;
};

}  // namespace sekundant::chat
