// How much one address, and one hosted club, may ask. For any thread.
#pragma once

#include <chrono>
#include <mutex>
#include <optional>

#include "front/http/rate.h"
#include "front/http/workers.h"
#include "front/site/frame/routes.h"

namespace sekundant::web {

// Changes and calculations in a minute, from one address. A change waits for the disk.
inline constexpr std::int64_t usual_rate = 300;
// Reading is cheap, and an open page asks for news every few seconds.
inline constexpr std::int64_t reads_per_change = 10;
// The limit on founding follows the rate: with 300 changes a minute, an address may found 10 clubs an hour.
inline constexpr std::int64_t changes_per_founding = 30;

// One request, as the limits see it.
struct Claim {
  http::Client client;
  const Route* route = nullptr;
  std::optional<club::Tenancy> tenancy;

  Lane lane() const { return route == nullptr ? Lane::reading : route->lane; }
};

class Rates {
 public:
  // A rate of 0 is no limit on an address. A club's quotas hold all the same.
  explicit Rates(std::int64_t rate) : rate_(rate) {}

  struct Refusal {
    Text why;
    std::int64_t seconds = 0;  // Until it is worth asking again.
  };
  // Counts the request, unless it is refused.
  std::optional<Refusal> admit(const Claim& claim, Moment now);
  // What a request turned out to take.
  void note_time(const Claim& claim, std::chrono::milliseconds time, Moment now);

 private:
  std::int64_t wait_of_address(const Claim& claim, Moment now);

  std::int64_t rate_;
  std::mutex mutex_;
  http::RateLimit reads_{std::chrono::minutes(1)};
  http::RateLimit changes_{std::chrono::minutes(1)};
  http::RateLimit foundings_{std::chrono::hours(1)};
  http::RateLimit club_requests_{std::chrono::minutes(1)};
  http::RateLimit club_milliseconds_{std::chrono::hours(1)};
};

}  // namespace sekundant::web
