// Outgoing HTTP and WebSocket, with certificates checked and through a proxy if there is one. Calls block,
// and each has a time limit. Beast and OpenSSL do the work, and their headers stay behind this one.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <stdexcept>
#include <stop_token>

#include "front/http/message.h"

namespace sekundant::http {

// Its text never has an address's path or query, which may be secret.
class NetworkError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Call {
  std::string method;
  std::string url;
  Pairs headers;
  std::string body;
  // How long the server may hold a long poll. A stop ends such a call at once, and gives any other a moment
  // to finish.
  std::chrono::seconds poll_time{0};
};

class WebSocket {
 public:
  struct Closed {
    int code = 0;
  };

  virtual ~WebSocket() = default;
  virtual void send(const std::string& text) = 0;
  // Nothing if no message comes in that time. Throws Closed if the other side has closed it.
  virtual std::optional<std::string> receive(std::chrono::milliseconds time) = 0;
};

// For any thread. It keeps a few connections open. Each method throws a NetworkError.
class UserAgent {
 public:
  // The proxy's scheme is `http`, `socks5` or `socks5h`. Either way the proxy looks up the host.
  UserAgent(std::optional<Url> proxy, std::stop_token stop);
  ~UserAgent();

  // The names of the response's headers are in lower case.
  Response send(const Call& call);
  // The socket must not outlive the UserAgent.
  std::unique_ptr<WebSocket> open_socket(const std::string& url, const std::string& user_agent);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sekundant::http
