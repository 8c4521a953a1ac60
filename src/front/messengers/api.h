// What the adapters share: where a service is, and calls that answer in JSON.
#pragma once

#include <mutex>

#include "front/chat/pacing.h"
#include "front/http/client.h"
#include "front/http/multipart.h"

namespace sekundant::messengers {

using chat::Failure;
using chat::Seconds;

struct Endpoint {
  std::string token;
  std::string url;  // With no slash at its end.
  std::optional<http::Url> proxy;
  double pace = 1;
  std::stop_token stop;
};

struct Reply {
  http::Response response;
  Document json;  // Null if the body is not JSON, as a proxy's error page is not.
};

class Api {
 public:
  explicit Api(Endpoint where) : endpoint(std::move(where)), client(endpoint.proxy, endpoint.stop) {}

  Reply send(const http::Call& call);
  // A service may quote what it was sent, so the token is taken out of the text.
  Failure failure(Failure::Kind kind, const std::string& why, std::optional<Seconds> wait = {}) const;
  // An address that the service has named. Throws a Failure if it is less safe than the service's own.
  std::string checked_url(const std::string& url) const;
  chat::Throttle throttle(std::size_t calls_in_second) const;

  const Endpoint endpoint;
  http::UserAgent client;
};

// It also reads digits that came as a text, such as a header's. Anything else gives 0.
double real_in(const Document& value);

http::Call json_call(std::string method, std::string url, const Document& body);
http::Call multipart_call(std::string url, const std::vector<http::Part>& parts);

// What a bot learns of itself on connecting, for all threads.
class Identity {
 public:
  struct Known {
    std::string id;
    std::string handle;  // What the address of a private chat with it ends with.
  };

  Known get() const {
    const std::lock_guard lock(mutex_);
    return known_;
  }
  void set(Known known) {
    const std::lock_guard lock(mutex_);
    known_ = std::move(known);
  }

 private:
  mutable std::mutex mutex_;
  Known known_;
};

// Each is in the file of its name.
std::unique_ptr<chat::Service> telegram(const Endpoint& endpoint);
std::unique_ptr<chat::Service> vk(const Endpoint& endpoint);
std::unique_ptr<chat::Service> discord(const Endpoint& endpoint);

}  // namespace sekundant::messengers
