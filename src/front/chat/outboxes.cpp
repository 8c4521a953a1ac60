#include "front/chat/outboxes.h"

#include "front/chat/turn.h"

namespace sekundant::chat {

Sender& Outboxes::add_sender(Service& service, double pace, const std::stop_token& stop,
                             std::function<void(const Failure&)> report) {
  const auto settle_or_report = [this, report](const QueuedMessage& queued, bool was_refused) {
    try {
      settle(queued, was_refused);
    } catch (const std::exception& failure) {
      // It is still in the file, and will be sent again at the next start.
      report(Failure(Failure::Kind::transient, failure.what()));
    }
  };
  return *(senders_[service.traits().id] = std::make_unique<Sender>(
               service, pace, stop, Sender::Hooks{settle_or_report, std::move(report)}));
}

void Outboxes::collect(club::Club& club) {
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
    const auto sender = senders_.find(message.place.service);
    if (sender != senders_.end()) sender->second->add({number, std::move(message)});
  }
}

void Outboxes::settle(const QueuedMessage& queued, bool was_refused) {
  const club::ServedClubs::Lease club = queued.message.id == 0 ? nullptr : lease_club(clubs_, queued.club);
  if (!club) return;
  club::settle_outgoing(*club, queued.message, was_refused);
  if (was_refused) collect(*club);
}

}  // namespace sekundant::chat
