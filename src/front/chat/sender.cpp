#include "front/chat/sender.h"

#include <algorithm>

namespace sekundant::chat {
namespace {

// At 200 ms a call, these reach any service's overall rate.
constexpr int sender_threads = 8;

}  // namespace

Sender::Sender(Service& service, double pace, std::stop_token stop, Hooks hooks)
    : service_(service), pace_(pace), stop_(std::move(stop)), hooks_(std::move(hooks)) {}

void Sender::start() {
  while (threads_.size() < sender_threads) threads_.emplace_back([this] { work(); });
}

void Sender::add(QueuedMessage queued) {
  const std::lock_guard lock(mutex_);
  const club::ChatPlace& place = queued.message.place;
  const auto [entry, is_new] = queues_.try_emplace(place.chat);
  if (is_new) {
    for (const Rate& rate :
         place.is_private() ? service_.traits().private_rates : service_.traits().group_rates)
      entry->second.windows.emplace_back(Rate{rate.count, rate.period / pace_});
  }
  entry->second.messages.push_back(std::move(queued));
  ++changes_;
  changed_.notify_one();
}

std::size_t Sender::backlog(const club::ChatPlace& place) {
  const std::lock_guard lock(mutex_);
  const auto found = queues_.find(place.chat);
  return found == queues_.end() ? 0 : found->second.messages.size();
}

Sender::Queue* Sender::next_due(Moment& wake) {
  const Moment now = std::chrono::steady_clock::now();
  std::erase_if(queues_, [&](const auto& entry) {
    const Queue& queue = entry.second;
    return queue.messages.empty() && queue.not_before <= now &&
           std::ranges::all_of(queue.windows, &RateWindow::is_empty);
  });
  Queue* first = nullptr;
  for (auto& [chat, queue] : queues_) {
    if (queue.is_busy || queue.messages.empty()) continue;
    Moment due = queue.not_before;
    for (RateWindow& window : queue.windows) due = std::max(due, window.opens_at());
    if (due >= wake) continue;
    wake = due;
    first = &queue;
  }
  return wake <= now ? first : nullptr;
}

std::pair<Seconds, bool> Sender::attempt(const QueuedMessage& queued, int failures) {
  std::optional<Failure> failure;
  Seconds wait{};
  try {
    wait = service_.send(queued.message.place, queued.message.body, queued.message.nonce);
  } catch (const Failure& caught) {
    failure = caught;
  } catch (const std::exception& caught) {
    failure.emplace(Failure::Kind::transient, caught.what());
  }
  if (failure && !failure->retry_after) hooks_.report(*failure);
  if (failure && failure->kind != Failure::Kind::refused)
    return {failure->retry_after.value_or(backoff(failures + 1) / pace_), false};
  hooks_.settle(queued, failure.has_value());
  return {wait, true};
}

void Sender::work() {
  std::unique_lock lock(mutex_);
  while (!stop_.stop_requested()) {
    Moment wake = after(std::chrono::hours(1));
    Queue* queue = next_due(wake);
    if (queue == nullptr) {
      changed_.wait_until(lock, stop_, wake, [&, seen = changes_] { return changes_ != seen; });
      continue;
    }
    queue->is_busy = true;
    for (RateWindow& window : queue->windows) window.enter();
    // This may have been the only thread with a timer for the next due queue, so another must take over.
    ++changes_;
    changed_.notify_one();
    // A deque keeps its front in place while others add to it.
    const QueuedMessage& queued = queue->messages.front();
    const int failures = queue->failures;
    lock.unlock();
    const auto [wait, is_settled] = attempt(queued, failures);
    lock.lock();
    for (RateWindow& window : queue->windows) window.leave();
    queue->is_busy = false;
    queue->not_before = after(wait);
    queue->failures = is_settled ? 0 : failures + 1;
    if (is_settled) queue->messages.pop_front();
  }
}

}  // namespace sekundant::chat
