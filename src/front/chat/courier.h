// Sends one service's messages. Each chat has a queue of its own, in which a message waits until the one
// before it has arrived or been refused for good. No chat waits for another.
#pragma once

#include <thread>

#include "club/chats/mail.h"
#include "front/chat/pacing.h"

namespace sekundant::chat {

struct Parcel {
  std::int64_t club = 0;   // Whose file has it.
  club::Outgoing message;  // With the id 0, no file has it.
};

class Courier {
 public:
  struct Hooks {
    std::function<void(const Parcel&, bool was_refused)> settle;
    std::function<void(const Failure&)> report;
  };

  // All its waits are divided by `pace`.
  Courier(Service& service, double pace, std::stop_token stop, Hooks hooks);

  void add(Parcel parcel);
  // Until then, it only collects. It may be called again.
  void start();
  // Once it is stopped.
  void join() { threads_.clear(); }
  std::size_t backlog(const club::ChatPlace& place);

 private:
  struct Queue {
    std::deque<Parcel> parcels;
    std::vector<RateWindow> windows;
    Moment not_before;
    int failures = 0;
    bool is_busy = false;
  };

  void work();
  // Null if none is due, and then `wake` says when one will be.
  Queue* next_due(Moment& wake);
  // How long the queue must then wait, and whether it is done with this parcel.
  std::pair<Seconds, bool> attempt(const Parcel& parcel, int failures);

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
