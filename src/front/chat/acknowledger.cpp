#include "front/chat/acknowledger.h"

namespace sekundant::chat {
namespace {

constexpr Seconds longest_unacknowledged{0.08};
// Each thread waits for its call, and VK takes this many calls in one request.
constexpr int acknowledging_threads = 25;

}  // namespace

bool AckClaim::take() {
  const std::lock_guard lock(mutex_);
  if (state_ == State::open) state_ = State::taken;
  taken_.notify_all();
  return state_ == State::taken;
}

bool AckClaim::lapse_at(Moment moment) {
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

std::shared_ptr<AckClaim> Acknowledger::expect(const Update& update) {
  auto claim = std::make_shared<AckClaim>();
  if (update.ticket.is_null()) return claim;
  call_soon(update.id, [this, update, claim, deadline = after(longest_unacknowledged)] {
    if (claim->lapse_at(deadline)) service_.defer(update);
  });
  return claim;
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
      // A service refuses an answer that comes too late, which is not worth a line in the log.
      if (failure.kind == Failure::Kind::bad_token) report_(failure);
      if (failure.kind != Failure::Kind::transient) return;
      wait = failure.retry_after.value_or(wait);
    } catch (const std::exception& failure) {
      report_(Failure(Failure::Kind::transient, failure.what()));
    }
    if (wait > longest_wait) return;
    sleep_for(wait, stop_);
  }
}

}  // namespace sekundant::chat
