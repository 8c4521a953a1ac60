// How much each client may ask in a period. For one thread at a time.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <unordered_map>

namespace sekundant::http {

// A period's allowance may be spent all at once, and comes back evenly. An allowance of 0 is no limit.
class RateLimit {
 public:
  using Moment = std::chrono::steady_clock::time_point;

  explicit RateLimit(std::chrono::seconds period) : period_(period) {}

  // Spends one unit and returns 0, or returns how many seconds the client must wait.
  std::int64_t admit(const std::string& client, std::int64_t allowance, Moment now);
  // For a cost that is known only afterwards. It may leave the client in debt.
  void spend(const std::string& client, std::int64_t allowance, Moment now, std::int64_t units);

 private:
  std::chrono::nanoseconds period_;
  // When each client's allowance will be whole again.
  std::unordered_map<std::string, Moment> whole_at_;
  Moment swept_;
};

}  // namespace sekundant::http
