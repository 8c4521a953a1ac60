#include "front/http/rate.h"

#include <algorithm>

namespace sekundant::http {

std::int64_t RateLimit::admit(const std::string& client, Moment now) {
  constexpr std::chrono::nanoseconds minute = std::chrono::minutes(1);
  if (per_minute_ == 0) return 0;
  if (now - swept_ > minute) {
    std::erase_if(whole_at_, [&](const auto& entry) { return entry.second <= now; });
    swept_ = now;
  }
  Moment& whole_at = whole_at_[client];
  const Moment after = std::max(whole_at, now) + minute / per_minute_;
  if (after - now > minute) return std::chrono::ceil<std::chrono::seconds>(after - now - minute).count();
  whole_at = after;
  return 0;
}

}  // namespace sekundant::http
