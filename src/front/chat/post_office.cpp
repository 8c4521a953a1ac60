#include "front/chat/post_office.h"

#include "front/chat/turn.h"

namespace sekundant::chat {

Courier& PostOffice::add_courier(Service& service, double pace, const std::stop_token& stop,
                                 std::function<void(const Failure&)> report) {
  const auto settle_or_report = [this, report](const Parcel& parcel, bool was_refused) {
    try {
      settle(parcel, was_refused);
    } catch (const std::exception& failure) {
      // It is still in the file, and will be sent again at the next start.
      report(Failure(Failure::Kind::passing, failure.what()));
    }
  };
  return *(couriers_[service.traits().id] = std::make_unique<Courier>(
               service, pace, stop, Courier::Hooks{settle_or_report, std::move(report)}));
}

void PostOffice::collect(club::Club& club) {
  const std::int64_t number = number_of(club);
  std::unique_lock lock(mutex_);
  const auto known = last_taken_.find(number);
  const std::int64_t taken = known == last_taken_.end() ? 0 : known->second;
  lock.unlock();
  std::vector<club::Outgoing> messages = club::outgoing_after(club, taken);
  lock.lock();
  for (club::Outgoing& message : messages) {
    std::int64_t& last = last_taken_[number];
    if (message.id <= last) continue;
    last = message.id;
    const auto courier = couriers_.find(message.place.service);
    if (courier != couriers_.end()) courier->second->add({number, std::move(message)});
  }
}

void PostOffice::settle(const Parcel& parcel, bool was_refused) {
  const club::ServedClubs::Lease club = parcel.message.id == 0 ? nullptr : lease_club(clubs_, parcel.club);
  if (!club) return;
  club::settle_outgoing(*club, parcel.message, was_refused);
  if (was_refused) collect(*club);
}

}  // namespace sekundant::chat
