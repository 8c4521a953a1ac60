#include "front/chat/acknowledger.h"

namespace sekundant::chat {
namespace {

constexpr Seconds longest_unacknowledged{0.08};
// As many as VK takes in one call.
constexpr int acknowledging_threads = 25;

}  // namespace

bool Ticket::take() {
  const std::lock_guard lock(mutex_);
  if (state_ == State::open) state_ = State::taken;
  taken_.notify_all();
  return state_ == State::taken;
}

bool Ticket::lapse_at(Moment moment) {
  std::unique_lock lock(mutex_);
  if (!taken_.wait_until(lock, moment, [this] { return state_ == State::taken; })) state_ = State::lapsed;
  return state_ == State::lapsed;
}

Acknowledger::Acknowledger(Service& service, double pace, std::stop_token stop,
                           std::function<void(const Failure&)> report)
    : service_(service),
      pace_(pace),
      stop_(std::move(stop)),
      report_(std::move(report)),
      workers_({acknowledging_threads, 1}, {.per_group = 10, .per_client = 10, .in_all = 10'000}) {}

std::shared_ptr<Ticket> Acknowledger::expect(const Update& update) {
  auto ticket = std::make_shared<Ticket>();
  if (update.ticket.is_null()) return ticket;
  call_soon(update.id, [this, update, ticket, deadline = after(longest_unacknowledged)] {
    if (ticket->lapse_at(deadline)) service_.defer(update);
  });
  return ticket;
}

void Acknowledger::defer(const Update& update) {
  if (!update.ticket.is_null()) call_soon(update.id, [this, update] { service_.defer(update); });
}

void Acknowledger::answer(const Update& update, Receipt receipt) {
  if (!update.ticket.is_null())
    call_soon(update.id, [this, update, sent = std::move(receipt)] { service_.answer(update, sent); });
}

void Acknowledger::call_soon(const std::string& name, std::function<void()> call) {
  workers_.offer({.group = name}, [&] { return [this, work = std::move(call)] { attempt(work); }; });
}

void Acknowledger::attempt(const std::function<void()>& call) {
  constexpr Seconds longest_wait{1};
  for (int tries = 3; tries > 0 && !stop_.stop_requested(); --tries) {
    Seconds wait = Seconds(0.2) / pace_;
    try {
      return call();
    } catch (const Failure& failure) {
      // An answer that comes too late is refused, and that is no news.
      if (failure.kind == Failure::Kind::token) report_(failure);
      if (failure.kind != Failure::Kind::passing) return;
      wait = failure.retry_after.value_or(wait);
    } catch (const std::exception& failure) {
      report_(Failure(Failure::Kind::passing, failure.what()));
    }
    if (wait > longest_wait) return;
    sleep_for(wait, stop_);
  }
}

}  // namespace sekundant::chat
