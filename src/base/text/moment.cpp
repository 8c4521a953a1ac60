#include "base/text/moment.h"

#include <ctime>
#include <map>

#include "base/text/daily_hours.h"
#include "base/text/locale_data.h"
#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"

namespace sekundant {
namespace {

constexpr int furthest_offset = 14 * 3'600;

bool is_offset(const TimeZone& zone) { return zone.id.empty() || zone.id.starts_with("UTC"); }

std::optional<int> offset_in(const std::string& id, std::int64_t moment = 0) {
  return locale_data::zone_offset(replace_all(id, "UTC", "GMT"), moment);
}

std::int64_t local_seconds(std::int64_t moment, const TimeZone& zone) {
  return zone.id.empty() ? moment : moment + offset_in(zone.id, moment).value_or(0);
}

std::string id_of_offset(int seconds) {
  const int minutes = std::abs(seconds) / 60;
  if (minutes == 0) return "UTC";
  return std::string(seconds < 0 ? "UTC-" : "UTC+") + std::to_string(minutes / 60) +
         (minutes % 60 == 0 ? "" : ":" + std::to_string(100 + minutes % 60).substr(1));
}

// Folded names in every language, each with its zone's id.
std::map<std::string, std::string> zones_by_city() {
  std::map<std::string, std::string> zones;
  for (const std::string& id : locale_data::zones()) {
    const Text city = TimeZone{id}.name();
    for (const Language language : languages) zones.emplace(fold(city.in(language)), id);
  }
  for (const char* common : {"MSK", "МСК"}) zones.emplace(fold(common), "Europe/Moscow");
  return zones;
}

}  // namespace

TimeZone TimeZone::named(std::string_view typed) {
  const std::string id(trim(typed));
  // The sign of "Etc/GMT+3" is the opposite of what it seems.
  if (id.find('/') != id.npos && !id.starts_with("Etc") && offset_in(id)) return {id};
  std::string offset = replace_all(replace_all(id, " ", ""), "−", "-");
  if (const std::string start = fold(offset.substr(0, offset.find_first_of("+-")));
      start.empty() || start == fold("utc") || start == fold("gmt")) {
    offset.erase(0, offset.find_first_of("+-"));
    const std::optional<int> seconds = offset_in("GMT" + offset);
    if (seconds && std::abs(*seconds) <= furthest_offset) return {id_of_offset(*seconds)};
  }
  static const std::map<std::string, std::string> cities = zones_by_city();
  const auto city = cities.find(fold(id));
  if (city == cities.end()) throw Problem(message("text.unknown_zone"));
  return {city->second};
}

Text TimeZone::name() const {
  if (is_offset(*this)) return id.empty() ? "UTC" : id;
  Text city;
  for (const Language language : languages) {
    city.in(language) = locale_data::city_of(id, language);
    if (city.in(language).empty()) city.in(language) = id;
  }
  return city;
}

Date local_date(std::int64_t moment, const TimeZone& zone) {
  if (!zone.id.empty()) return Date{local_seconds(moment, zone) / seconds_in_day};
  const std::time_t time = moment;
  std::tm local{};
  localtime_r(&time, &local);
  return Date::of(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday).value();
}

std::int64_t utc_offset(std::int64_t moment, const TimeZone& zone) {
  return local_seconds(moment, zone) - moment;
}

Text moment_in_words(std::int64_t moment, const TimeZone& zone) {
  const std::int64_t local = local_seconds(moment, zone);
  return Text(Date{local / seconds_in_day}) + ", " + on_clock_face(local) +
         (is_offset(zone) ? " " + zone.name() : " (" + zone.name() + ")");
}

Text duration_in_words(std::int64_t seconds) {
  if (seconds % seconds_in_day == 0) return message("input.days", seconds / seconds_in_day);
  if (seconds % 3'600 == 0) return message("input.hours", seconds / 3'600);
  return seconds % 60 == 0 ? message("input.minutes", seconds / 60) : message("input.seconds", seconds);
}

}  // namespace sekundant
