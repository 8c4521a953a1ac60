#include "base/text/daily_hours.h"

#include <algorithm>

namespace sekundant {
namespace {

std::int64_t time_of_day(std::int64_t moment) {
  return (moment % seconds_in_day + seconds_in_day) % seconds_in_day;
}

}  // namespace

std::string on_clock_face(std::int64_t moment) {
  const std::int64_t time = time_of_day(moment);
  return std::to_string(100 + time / 3'600).substr(1) + ":" + std::to_string(100 + time / 60 % 60).substr(1);
}

std::int64_t DailyHours::length() const { return time_of_day(until - from); }

DailyHours DailyHours::later_by(std::int64_t seconds) const {
  return {time_of_day(from + seconds), time_of_day(until + seconds)};
}

// Counted from the last time that these hours ended, each day is `running` seconds and then a pause.
std::int64_t DailyHours::skip(std::int64_t start, std::int64_t seconds) const {
  const std::int64_t running = seconds_in_day - length();
  const std::int64_t since_morning = time_of_day(start - until);
  const std::int64_t total = std::min(since_morning, running) + seconds;
  return start - since_morning + total + (total - 1) / running * length();
}

std::string DailyHours::to_string() const { return on_clock_face(from) + "–" + on_clock_face(until); }

}  // namespace sekundant
