#include "base/figures/numerals.h"

#include <array>
#include <charconv>
#include <cmath>

#include "base/text/unicode.h"

namespace sekundant {
namespace {

std::string fixed(double value, int decimals) {
  std::array<char, 400> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                       std::chars_format::fixed, decimals)
                             .ptr};
}

Text in_each_language(const std::string& digits) {
  Text text;
  for (const Language language : languages) {
    const std::string point = spell(Number::fraction(1, 2), language).substr(1, 1);
    text.in(language) = replace_all(replace_all(digits, ".", point), "-", "−");
  }
  return text;
}

}  // namespace

Text rounded(double value, int decimals) {
  std::string digits = fixed(value, decimals);
  if (decimals > 0) digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return in_each_language(digits == "-0" ? "0" : digits);
}

Text percent(double chance, int decimals) {
  // The solver's doubles are not quite exact.
  constexpr double noise = 1e-12;
  if (chance <= 0) return "0%";
  if (chance >= 1 - noise) return "100%";
  const double least = std::pow(10, -decimals);
  if (100 * chance < least / 2) return "<" + in_each_language(fixed(least, decimals)) + "%";
  if (100 * chance >= 100 - least / 2) return ">" + in_each_language(fixed(100 - least, decimals)) + "%";
  return in_each_language(fixed(100 * chance, decimals)) + "%";
}

Text points(double difference) {
  const std::string digits = fixed(100 * std::abs(difference), 1);
  return in_each_language(digits == "0.0" ? digits : (difference < 0 ? "-" : "+") + digits);
}

}  // namespace sekundant
