// The same hours of every day, such as a night, and a clock that stands still during them.
#pragma once

#include <cstdint>
#include <string>

namespace sekundant {

inline constexpr std::int64_t seconds_in_day = 86'400;

// "08:05", from seconds since any midnight.
std::string on_clock_face(std::int64_t moment);

struct DailyHours {
  // In seconds after midnight. They differ, and `until` may be on the next day.
  std::int64_t from = 0;
  std::int64_t until = 0;

  std::int64_t length() const;
  DailyHours later_by(std::int64_t seconds) const;
  // The first moment at which that many seconds outside these hours have passed since `start`.
  std::int64_t skip(std::int64_t start, std::int64_t seconds) const;
  // "23:00–08:00"
  std::string to_string() const;
};

}  // namespace sekundant
