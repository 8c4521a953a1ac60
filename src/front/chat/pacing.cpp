#include "front/chat/pacing.h"

#include <algorithm>

namespace sekundant::chat {

bool sleep_for(Seconds time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_until(lock, stop, after(time), [] { return false; });
  return !stop.stop_requested();
}

Seconds backoff(int failures) { return Seconds(std::min(60, 1 << std::clamp(failures - 1, 0, 6))); }

bool RateWindow::is_empty() const {
  return running_ == 0 && (freed_at_.empty() || freed_at_.back() <= std::chrono::steady_clock::now());
}

Moment RateWindow::opens_at() {
  while (!freed_at_.empty() && freed_at_.front() <= std::chrono::steady_clock::now()) freed_at_.pop_front();
  if (running_ + freed_at_.size() < rate_.count) return {};
  return freed_at_.empty() ? Moment::max() : freed_at_.front();
}

void RateWindow::leave() {
  --running_;
  freed_at_.push_back(after(rate_.period));
}

void Throttle::lock() {
  std::unique_lock lock(mutex_);
  const auto opening = [&] { return std::max(window_.opens_at(), paused_until_); };
  for (Moment at = opening(); at > std::chrono::steady_clock::now(); at = opening()) {
    changed_.wait_until(lock, stop_, std::min(at, after(Seconds(60))), [&] { return opening() < at; });
    if (stop_.stop_requested()) throw Failure(Failure::Kind::transient, "stopped");
  }
  window_.enter();
}

void Throttle::unlock() {
  const std::lock_guard lock(mutex_);
  window_.leave();
  changed_.notify_all();
}

void Throttle::pause(Seconds time) {
  const std::lock_guard lock(mutex_);
  paused_until_ = std::max(paused_until_, after(time));
}

}  // namespace sekundant::chat
