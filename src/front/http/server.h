// An HTTP/1.1 server. One thread moves all the bytes and never waits for a client or for an answer.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <string>

#include "front/http/message.h"

namespace sekundant::http {

struct Limits {
  // A body is held in memory whole. A roster of a thousand characters takes a tenth of this.
  std::size_t body_bytes = std::size_t{1} << 20;
  std::size_t header_bytes = std::size_t{16} << 10;
  // Each takes a descriptor, of which a process often has 1,024.
  std::size_t connections = 900;
  // A browser opens six, and a household or a mobile network may share an address.
  std::size_t connections_per_client = 100;
  // For a whole request to arrive, and for a whole response to leave.
  std::chrono::milliseconds request_time = std::chrono::seconds(30);
  // For a request that takes a file. It is above the usual quota of a club.
  std::size_t upload_bytes = std::size_t{64} << 20;
  // A body past `body_bytes` is large, whichever way it goes. It is given more time, as on a phone's slow
  // line.
  std::size_t slowest_bytes_per_second = 50'000;
  // All the large ones together.
  std::size_t large_bytes = std::size_t{192} << 20;
};

// It may be called from any thread, once.
using Reply = std::function<void(Response)>;

struct Service {
  // Called on the server's thread, so it must not block.
  std::function<void(Request, Reply)> handle;
  // The response to a request that broke a limit or the protocol: 400, 408, 413, 429, 431 or 503.
  std::function<Response(int status, const Request& so_far)> refuse;
  // No more requests will be taken.
  std::function<void()> wind_down;
  // Whether a request may have a body of `upload_bytes`. It is given only the method and the target.
  std::function<bool(const Request&)> takes_upload;
};

struct Listening {
  std::string host = "127.0.0.1";
  int port = 0;       // 0 for any that is free.
  std::string proxy;  // The one address whose X-Forwarded-For is believed.
  Limits limits;
  bool stops_at_signals = false;  // SIGTERM and SIGINT.
};

class Server {
 public:
  // Listens at once, or throws a Problem.
  explicit Server(const Listening& listening);
  ~Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  int port() const;
  // Returns after stop(), once every request that had begun is answered.
  void run(Service service);
  // From any thread.
  void stop();

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace sekundant::http
