// Takes the messages that the clubs have stored to the senders of their services.
#pragma once

#include "club/hosting/served_clubs.h"
#include "front/chat/sender.h"

namespace sekundant::chat {

class Outboxes {
 public:
  explicit Outboxes(club::ServedClubs& clubs) : clubs_(clubs) {}

  // Add all before any is used, and join all before this ends: one may hand a message to another.
  Sender& add_sender(Service& service, double pace, const std::stop_token& stop,
                     std::function<void(const Failure&)> report);
  // Call it after a commit, from any thread. Each message is taken once, and in the order in which they were
  // stored.
  void collect(club::Club& club);

 private:
  void settle(const QueuedMessage& queued, bool was_refused);

  club::ServedClubs& clubs_;
  std::mutex mutex_;
  std::map<std::int64_t, std::int64_t> last_taken_;  // By club.
  std::map<std::string, std::unique_ptr<Sender>> senders_;
};

}  // namespace sekundant::chat
