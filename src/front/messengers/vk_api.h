// Calls of VK's methods, from any thread. VK takes only 20 requests a second, but up to 25 calls in one
// request to `execute`. So the calls that are waiting for their turn at one moment go together.
#pragma once

#include <future>
#include <list>

#include "front/messengers/api.h"

namespace sekundant::messengers {

inline constexpr const char* vk_api_version = "5.199";

class VkMethods {
 public:
  explicit VkMethods(Api& api);

  // Gives the `response`, or throws as chat::Service does.
  Document call(const std::string& method, const http::Pairs& parameters);

 private:
  struct Waiting {
    std::string method;
    http::Pairs parameters;
    std::string code;  // The same in VKScript.
    std::promise<Document> result;
  };

  // Takes as many of the oldest calls as fit in one request.
  std::list<Waiting> take_batch();
  void send(std::list<Waiting>& batch);
  // With the token and the version. Throws unless it has a `response`.
  Document request(const std::string& method, http::Pairs form);
  Failure failure_of(const std::string& method, const Document& error, int status) const;

  Api& api_;
  chat::Throttle requests_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::list<Waiting> waiting_;
  bool has_leader_ = false;  // Whether a thread is waiting for the next turn, to send a batch in it.
};

}  // namespace sekundant::messengers
