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
  std::size_t longest_message = 0;  // As Service::length_of() counts.
  std::size_t most_buttons = 0;
  std::size_t longest_toast = 0;
  bool folds = false;          // It can show a part of a message collapsed.
  bool has_ephemeral = false;  // It can show a message in a group to one member alone.
  std::vector<Rate> group_rates;
  std::vector<Rate> private_rates;
};

// Its text is for the log.
class Failure : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t {
    transient,  // The same call may work later.
    refused,
    bad_token,  // No call will work.
  };

  Failure(Kind what, const std::string& why, std::optional<Seconds> wait = {})
      : std::runtime_error(why), kind(what), retry_after(wait) {}

  Kind kind;
  std::optional<Seconds> retry_after;
};

// The direct answer to an update that has a ticket. Only its user sees it.
struct Receipt {
  std::string toast;
  std::vector<Post> ephemeral;  // Empty unless the service has such messages.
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
  // The updates are on disk when this returns. The cursor is the service's place in its stream, and is stored
  // with them. With no updates it may be skipped, unless `must_keep` is set.
  virtual void take(std::vector<Update> updates, const Document& cursor = {}, bool must_keep = false) = 0;
  // The cursor that was last stored.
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
  // Acknowledges an update whose receipt is not ready. Where the service has ephemeral messages, answer()
  // follows.
  virtual void defer(const Update& update) { answer(update, {}); }
  virtual void answer(const Update& update, const Receipt& receipt) = 0;
  // It is asked only if the update has no name, and the club does not know the user.
  virtual std::string name_of(const std::string& /*user*/) { return {}; }
  // Whether the user is an admin of the group. It is asked only if the update does not say.
  virtual bool is_admin(const Update& update) = 0;
};

// Those that are running, by id.
using Services = std::map<std::string, Service*>;

}  // namespace sekundant::chat
