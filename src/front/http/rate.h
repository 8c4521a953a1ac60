// How often each client may ask. For one thread at a time.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <unordered_map>

namespace sekundant::http {

class RateLimit {
 public:
  using Moment = std::chrono::steady_clock::time_point;

  // A minute's allowance may be spent all at once. 0 is no limit.
  explicit RateLimit(std::int64_t per_minute) : per_minute_(per_minute) {}

  // Counts the request and returns 0, or returns how many seconds the client must wait.
  std::int64_t admit(const std::string& client, Moment now);

 private:
  std::int64_t per_minute_;
  // When each client's allowance will be whole again.
  std::unordered_map<std::string, Moment> whole_at_;
  Moment swept_;
};

}  // namespace sekundant::http
