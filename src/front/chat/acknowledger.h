// Answers presses and commands in time.
//
// A service gives a few seconds for that, and its user watches a spinner meanwhile. An update is usually
// carried out at once, and is answered with its receipt. One that is still waiting after a moment, behind
// others or for a locked file, is acknowledged without it.
#pragma once

#include "front/chat/pacing.h"
#include "front/http/workers.h"

namespace sekundant::chat {

// Decides the race between an update's turn and its deadline, so that just one of them acknowledges it.
class AckClaim {
 public:
  // For the turn that is about to run. False if the update has been acknowledged already.
  bool take();
  // Waits for take() until that moment. True if it did not come, and then any later take() fails.
  bool lapse_at(Moment moment);

 private:
  enum class State : std::uint8_t { open, taken, lapsed };

  State state_ = State::open;
  std::mutex mutex_;
  std::condition_variable taken_;
};

class Acknowledger {
 public:
  Acknowledger(Service& service, double pace, std::stop_token stop,
               std::function<void(const Failure&)> report);

  // Defers the update unless the claim is taken soon.
  std::shared_ptr<AckClaim> expect(const Update& update);
  void defer(const Update& update);
  void answer(const Update& update, Receipt receipt);
  // Calls that share a name are made in order. A late one is of no use, so each is tried only a few times.
  void call_soon(const std::string& name, std::function<void()> call);

 private:
  void attempt(const std::function<void()>& call);

  Service& service_;
  double pace_;
  std::stop_token stop_;
  std::function<void(const Failure&)> report_;
  http::Workers workers_;
};

}  // namespace sekundant::chat
