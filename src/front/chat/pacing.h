// Keeping to a service's rates, and waiting after a failure.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <stop_token>

#include "front/chat/service.h"

namespace sekundant::chat {

using Moment = std::chrono::steady_clock::time_point;

inline Moment after(Seconds wait) {
  return std::chrono::steady_clock::now() + std::chrono::duration_cast<Moment::duration>(wait);
}

// False if it was stopped.
bool sleep_for(Seconds time, const std::stop_token& stop);

// One second after the first failure in a row, and twice as long after each further one, up to a minute.
Seconds backoff(int failures);

// The service counts a call at some moment between its start and its end. So here a call holds its place from
// its start until a whole period after its end, and no delay on the way can bunch calls past the rate.
class RateWindow {
 public:
  explicit RateWindow(Rate rate) : rate_(rate) {}

  // When the next call may start. It is Moment::max() if that depends on one that is under way.
  Moment opens_at();
  void enter() { ++running_; }
  void leave();
  bool is_empty() const;

 private:
  Rate rate_;
  std::size_t running_ = 0;
  std::deque<Moment> freed_at_;
};

// The same for several threads, each of which waits its turn.
class Throttle {
 public:
  Throttle(Rate rate, std::stop_token stop) : window_(rate), stop_(std::move(stop)) {}

  // With unlock(), for std::lock_guard. Throws a Failure if it is stopped.
  void lock();
  void unlock();
  // The service has asked all calls to wait.
  void pause(Seconds time);

 private:
  RateWindow window_;
  std::stop_token stop_;
  Moment paused_until_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
};

}  // namespace sekundant::chat
