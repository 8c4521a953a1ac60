#include "base/text/moment.h"

#include <ctime>

#include "base/text/message.h"

namespace sekundant {

Date local_date(std::int64_t moment) {
  const std::time_t time = moment;
  std::tm local{};
  localtime_r(&time, &local);
  return Date::of(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday).value();
}

Text moment_in_words(std::int64_t moment) {
  const auto two_digits = [](std::int64_t value) { return std::to_string(100 + value).substr(1); };
  return Text(Date{moment / 86'400}) + ", " + two_digits(moment / 3'600 % 24) + ":" +
         two_digits(moment / 60 % 60) + " UTC";
}

Text duration_in_words(std::int64_t seconds) {
  if (seconds % 86'400 == 0) return message("input.days", seconds / 86'400);
  if (seconds % 3'600 == 0) return message("input.hours", seconds / 3'600);
  return seconds % 60 == 0 ? message("input.minutes", seconds / 60) : message("input.seconds", seconds);
}

}  // namespace sekundant
