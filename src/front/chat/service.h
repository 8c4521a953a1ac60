// What the chat front end needs of a chat service. An adapter translates and decides nothing.
#pragma once

#include <chrono>
#include <map>
#include <stdexcept>

#include "front/chat/post.h"
#include "front/chat/update.h"

namespace sekundant::chat {

using Seconds = std::chrono::duration<double>;

// So many calls in any stretch of that length.
struct Rate {
  std::size_t count = 0;
  Seconds period{1};
};

struct Traits {
  std::string id;
  std::string title;
  std::size_t room = 0;  // In one message, as Service::length_of() counts.
  std::size_t most_buttons = 0;
  std::size_t longest_toast = 0;
  bool folds = false;
  bool has_asides = false;  // It can show a message in a group to one member alone.
  std::vector<Rate> group_rates;
  std::vector<Rate> private_rates;
};

// Its text is for the log.
class Failure : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t {
    passing,  // The same call may work later.
    refused,
    token,  // No call will work.
  };

  Failure(Kind what, const std::string& why, std::optional<Seconds> wait = {})
      : std::runtime_error(why), kind(what), retry_after(wait) {}

  Kind kind;
  std::optional<Seconds> retry_after;
};

// The direct answer to an update that has a ticket. Only its user sees it.
struct Receipt {
  std::string toast;
  std::vector<Post> asides;
  bool was_deferred = false;
};

// For a service's own menu.
struct ListedCommand {
  Text name;
  Text summary;
  bool takes_text = false;
};

class Listener {
 public:
  virtual ~Listener() = default;

  // The service has taken the token.
  virtual void connected() = 0;
  // They are on disk when this returns. So is the cursor if there are any, or if it `must_keep` it.
  virtual void take(std::vector<Update> updates, const Document& cursor = {}, bool must_keep = false) = 0;
  // The one that was last kept.
  virtual Document cursor() = 0;
  // For a call that must not hold up the listening.
  virtual void call_soon(std::function<void()> call) = 0;
};

// For any thread. A call throws a Failure, or an http::NetworkError.
class Service {
 public:
  virtual ~Service() = default;

  virtual const Traits& traits() const = 0;
  // Where a user opens a private chat with the bot. Empty until it has connected.
  virtual std::string address() const = 0;
  // Where he adds it to a group.
  virtual std::string invitation() const = 0;
  // Connects and listens until that fails, or until the service is stopped.
  virtual void listen(Listener& listener, const std::vector<ListedCommand>& commands) = 0;

  virtual std::size_t length_of(const Span& span) const = 0;
  virtual Document compose(const Post& post) const = 0;
  // Returns how long the service asks that chat's next message to wait.
  virtual Seconds send(const club::ChatPlace& place, const Document& composed, const std::string& nonce) = 0;
  // Acknowledges an update whose receipt is not ready. With asides, answer() follows; otherwise that was all.
  virtual void defer(const Update& update) { answer(update, {}); }
  virtual void answer(const Update& update, const Receipt& receipt) = 0;
  // Asked only if an update has none, and the club does not know him.
  virtual std::string name_of(const std::string& /*user*/) { return {}; }
  // Of the update's group. It is asked only if the update does not say.
  virtual bool is_admin(const Update& update) = 0;
};

// Those that are running, by id.
using Services = std::map<std::string, Service*>;

}  // namespace sekundant::chat
