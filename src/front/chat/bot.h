// One service at work: it listens, stores what it hears, and carries out each chat's updates in their order.
// Chats share a few threads, and others do the sending.
#pragma once

#include <thread>

#include "front/chat/acknowledger.h"
#include "front/chat/post_office.h"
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
  Bot(Adapter& adapter, club::ServedClubs& clubs, const Services& services, PostOffice& office,
      const BotOptions& options);
  // Stop its adapter first. What is not yet carried out stays stored.
  ~Bot() override;

  void start();
  // Erases the updates that were carried out in clubs' own files from the root's.
  void tidy_inbox();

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
    std::shared_ptr<Ticket> ticket;
    bool was_deferred = false;
    Errand::Result errand_result;
  };

  void dispatch(Update update);
  // From here on its acknowledgement is this thread's business.
  void take_ticket(Job& job) const;
  void turn_away(Job job, const Text& why);
  // On a handler's thread, or on an errand's once that is done.
  void handle(Job job);
  void carry_out(Job& job);
  void send_on(Job job, const Errand& errand);
  std::string name_for(const club::Account& account, club::Club& file) const;
  void route_private_chat(const Update& update, club::Club& file);
  void renumber(const Update& update, club::Club& file);
  void note_done(const Update& update);

  Adapter& adapter_;
  const Setting setting_;
  PostOffice& office_;
  const BotOptions& options_;
  Courier& courier_;

  std::mutex mutex_;  // For these four.
  std::vector<std::string> done_;
  std::string last_report_;
  http::RateLimit users_{std::chrono::minutes(1)};
  http::RateLimit complaints_{std::chrono::minutes(1)};

  bool has_connected_ = false;  // The listener's own, as are the next two.
  int failures_ = 0;
  Moment keep_cursor_at_;

  // Each gives work to those above it, and so must end before them.
  Acknowledger acknowledger_;
  http::Workers errands_;
  http::Workers handlers_;
  std::jthread listener_;
};

}  // namespace sekundant::chat
