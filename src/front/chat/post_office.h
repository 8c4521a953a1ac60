// Takes the messages that the clubs have stored to the couriers of their services.
#pragma once

#include "club/hosting/served_clubs.h"
#include "front/chat/courier.h"

namespace sekundant::chat {

class PostOffice {
 public:
  explicit PostOffice(club::ServedClubs& clubs) : clubs_(clubs) {}

  // Add all before any is used, and join all before this ends: one may hand a message to another.
  Courier& add_courier(Service& service, double pace, const std::stop_token& stop,
                       std::function<void(const Failure&)> report);
  // Call it after a commit, from any thread. Each message is taken once, and in the order in which they were
  // stored.
  void collect(club::Club& club);

 private:
  void settle(const Parcel& parcel, bool was_refused);

  club::ServedClubs& clubs_;
  std::mutex mutex_;
  std::map<std::int64_t, std::int64_t> last_taken_;  // By club.
  std::map<std::string, std::unique_ptr<Courier>> couriers_;
};

}  // namespace sekundant::chat
