#include "front/http/rate.h"

#include <algorithm>

namespace sekundant::http {

std::int64_t RateLimit::admit(const std::string& client, std::int64_t allowance, Moment now) {
  if (allowance == 0) return 0;
  if (now - swept_ > period_) {
    std::erase_if(whole_at_, [&](const auto& entry) { return entry.second <= now; });
    swept_ = now;
  }
  const auto excess = std::max(whole_at_[client], now) + period_ / allowance - now - period_;
  if (excess.count() > 0) return std::chrono::ceil<std::chrono::seconds>(excess).count();
  spend(client, allowance, now, 1);
  return 0;
}

void RateLimit::spend(const std::string& client, std::int64_t allowance, Moment now, std::int64_t units) {
  if (allowance == 0) return;
  Moment& whole_at = whole_at_[client];
  whole_at = std::max(whole_at, now) + period_ / allowance * units;
}

}  // namespace sekundant::http
