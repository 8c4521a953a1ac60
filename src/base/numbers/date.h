// Calendar days. In a fight's memory a date is the count of days since 1970-01-01.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>

namespace sekundant {

struct Date {
  std::int64_t days = 0;

  // Nothing if there is no such day in the years 1 to 9999.
  static std::optional<Date> of(int year, int month, int day);
  int year() const;
  int month() const;
  int day() const;
  std::string iso() const;

  friend auto operator<=>(Date, Date) = default;
};

// Whole months from one date to a later one; negative the other way round.
int whole_months(Date from, Date to);

}  // namespace sekundant
