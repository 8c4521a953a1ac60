// The chat front end: all the bots of one server.
#pragma once

#include "front/chat/bot.h"

namespace sekundant::chat {

class Bots {
 public:
  // The file is that of the one club, or of a host's lobby. They start at once.
  Bots(const std::string& root_file, bool is_hosted, const club::Clock& clock, std::vector<Adapter> adapters,
       BotOptions options);
  ~Bots();
  Bots(const Bots&) = delete;
  Bots& operator=(const Bots&) = delete;

  // A club::Duty: it tells the chats of what was done elsewhere, and sends what an earlier run left unsent.
  std::optional<std::int64_t> attend(club::Club& club);
  // Of those that are running and have connected.
  std::vector<club::BotAddress> addresses() const;

 private:
  club::ServedClubs clubs_;
  std::vector<Adapter> adapters_;
  BotOptions options_;
  Services services_;
  Outboxes outboxes_;
  std::vector<std::unique_ptr<Bot>> bots_;
};

}  // namespace sekundant::chat
