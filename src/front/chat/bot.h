// One service at work: it listens, stores what it hears, and carries out each chat's updates in their order.
// Chats share a few threads, and others do the sending.
#pragma once

#include <thread>

#include "front/chat/acknowledger.h"
#include "front/chat/outboxes.h"
#include "front/chat/turn.h"
#include "front/http/rate.h"
#include "front/http/workers.h"

namespace sekundant::chat {

// From one user in a minute. Nobody taps so fast for so long.
inline constexpr std::int64_t most_updates = 60;
// A chat whose messages are this far behind takes no further command, or it would never catch up.
inline constexpr std::size_t longest_backlog = 200;

struct Adapter {
  std::unique_ptr<Service> service;
  std::stop_source stop;  // The service's calls end at it.
  double pace = 1;        // How many times faster than the service's published rates it may go.
};

struct BotOptions {
  Language language = Language::en;
  bool limits_users = true;
  std::function<void(const Text&)> log;  // From any thread.
};

class Bot final : Listener {
 public:
  Bot(Adapter& adapter, club::ServedClubs& clubs, const Services& services, Outboxes& outboxes,
      const BotOptions& options);
  // Stop its adapter first. What is not yet carried out stays stored.
  ~Bot() override;

  void start();
  // Every update is stored in the root's inbox. This erases from there those that were turned away, or were
  // carried out in a club's own file.
  void prune_inbox();

 private:
  void connected() override;
  void take(std::vector<Update> updates, const Document& cursor, bool must_keep) override;
  Document cursor() override;
  void call_soon(std::function<void()> call) override;

  void keep_listening();
  void report(const Failure& failure);
  // An update on its way through the queues.
  struct Job {
    Update update;
    std::shared_ptr<AckClaim> claim;
    bool was_deferred = false;
    SlowCall::Result slow_result;
  };

  void dispatch(Update update);
  // Makes this thread the one to answer the update, and notes whether it has been deferred already.
  void take_claim(Job& job) const;
  void turn_away(Job job, const Text& why);
  // On a handler's thread, or on a slow worker's after a SlowCall.
  void handle(Job job);
  void carry_out(Job& job);
  void run_in_background(Job job, const SlowCall& call);
  std::string name_for(const club::Account& account, club::Club& file) const;
  void route_private_chat(const Update& update, club::Club& file);
  void renumber(const Update& update, club::Club& file);
  void note_done(const Update& update);

  Adapter& adapter_;
  const BotContext context_;
  Outboxes& outboxes_;
  const BotOptions& options_;
  Sender& sender_;

  std::mutex mutex_;  // It guards the next four.
  std::vector<std::string> done_;
  std::string last_report_;
  http::RateLimit users_{std::chrono::minutes(1)};
  http::RateLimit complaints_{std::chrono::minutes(1)};

  bool has_connected_ = false;  // Only the listener's thread uses these three.
  int failures_ = 0;
  Moment keep_cursor_at_;

  // Each gives work to those above it, and so must end before them.
  Acknowledger acknowledger_;
  http::Workers slow_workers_;
  http::Workers handlers_;
  std::jthread listener_;
};

}  // namespace sekundant::chat
