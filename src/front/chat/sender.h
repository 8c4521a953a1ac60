// Sends one service's messages. Each chat has a queue of its own, in which a message waits until the one
// before it has arrived or been refused for good. No chat waits for another.
#pragma once

#include <thread>

#include "club/chats/mail.h"
#include "front/chat/pacing.h"

namespace sekundant::chat {

struct QueuedMessage {
  std::int64_t club = 0;   // The number of the club whose outbox has it.
  club::Outgoing message;  // One with the id 0 is in no outbox.
};

class Sender {
 public:
  struct Hooks {
    std::function<void(const QueuedMessage&, bool was_refused)> settle;
    std::function<void(const Failure&)> report;
  };

  // All its waits are divided by `pace`.
  Sender(Service& service, double pace, std::stop_token stop, Hooks hooks);

  void add(QueuedMessage queued);
  // Before this, messages are only queued. A second call does nothing.
  void start();
  // Call it after the stop has been requested.
  void join() { threads_.clear(); }
  std::size_t backlog(const club::ChatPlace& place);

 private:
  struct Queue {
    std::deque<QueuedMessage> messages;
    std::vector<RateWindow> windows;
    Moment not_before;
    int failures = 0;
    bool is_busy = false;
  };

  void work();
  // Null if none is due, and then `wake` says when one will be.
  Queue* next_due(Moment& wake);
  // How long the queue must then wait, and whether it is done with this message.
  std::pair<Seconds, bool> attempt(const QueuedMessage& queued, int failures);

  Service& service_;
  double pace_;
  std::stop_token stop_;
  Hooks hooks_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::uint64_t changes_ = 0;
  std::map<std::string, Queue> queues_;  // By chat.
  std::vector<std::jthread> threads_;
};

}  // namespace sekundant::chat
