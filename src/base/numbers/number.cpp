#include "base/numbers/number.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace sekundant {
namespace {

bool fits(__int128_t value) { return value >= -INT64_MAX && value <= INT64_MAX; }

__int128_t common_divisor(__int128_t a, __int128_t b) {
  // Wide division is slow, so it runs only until both fit in a word.
  while (!(fits(a) && fits(b))) {
    if (b == 0) return a;
    a = std::exchange(b, a % b);
  }
  return std::gcd(static_cast<std::int64_t>(a), static_cast<std::int64_t>(b));
}

bool all_digits(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

Number value_of_digits(std::string_view digits) {
  Number value;
  for (const char digit : digits) value = value * 10 + (digit - '0');
  return value;
}

std::optional<Number> parse_decimal(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  const std::size_t point = std::min(text.find('.'), text.size());
  const std::string_view whole = text.substr(0, point);
  std::string_view decimals = text.substr(std::min(point + 1, text.size()));
  if (whole.size() + decimals.size() == 0 || !all_digits(whole) || !all_digits(decimals)) return std::nullopt;
  while (decimals.ends_with('0')) decimals.remove_suffix(1);
  Number scale = 1;
  for (std::size_t place = 0; place < decimals.size(); ++place) scale = scale * 10;
  const Number value = value_of_digits(whole) + value_of_digits(decimals) / scale;
  return negative ? -value : value;
}

}  // namespace

Number Number::reduced(Wide numerator, Wide denominator) {
  if (denominator == 0) throw ArithmeticError(ArithmeticError::Cause::division_by_zero);
  if (denominator < 0) {
    numerator = -numerator;
    denominator = -denominator;
  }
  if (denominator != 1) {
    const Wide divisor = common_divisor(numerator < 0 ? -numerator : numerator, denominator);
    numerator /= divisor;
    denominator /= divisor;
  }
  if (!fits(numerator) || !fits(denominator)) throw ArithmeticError(ArithmeticError::Cause::overflow);
  return {static_cast<std::int64_t>(numerator), static_cast<std::int64_t>(denominator)};
}

Number Number::fraction(std::int64_t numerator, std::int64_t denominator) {
  return reduced(numerator, denominator);
}

std::optional<Number> Number::parse(std::string_view text) {
  const std::size_t mark = text.find_first_of("/eE");
  if (mark == std::string_view::npos) return parse_decimal(text);
  auto value = parse_decimal(text.substr(0, mark));
  const auto other = parse_decimal(text.substr(mark + 1));
  if (!value || !other) return std::nullopt;
  if (text[mark] == '/') return other->is_zero() ? std::nullopt : std::optional(*value / *other);
  if (!other->is_whole()) return std::nullopt;
  // Overflow ends this loop within forty steps, however large the exponent.
  for (Number step; step < other->abs() && !value->is_zero(); step = step + 1) {
    value = *other > 0 ? *value * 10 : *value / 10;
  }
  return value;
}

std::string Number::to_string() const {
  std::int64_t odd_part = denominator_;
  while (odd_part % 2 == 0) odd_part /= 2;
  while (odd_part % 5 == 0) odd_part /= 5;
  // Only a denominator of twos and fives gives a decimal that ends.
  if (odd_part != 1) return std::to_string(numerator_) + "/" + std::to_string(denominator_);

  const std::int64_t size = abs().numerator_;
  std::string text = (numerator_ < 0 ? "-" : "") + std::to_string(size / denominator_);
  if (!is_whole()) text += '.';
  for (Wide rest = size % denominator_; rest != 0; rest = rest * 10 % denominator_) {
    text += static_cast<char>('0' + rest * 10 / denominator_);
  }
  return text;
}

Number Number::floor() const { return numerator_ / denominator_ - (numerator_ % denominator_ < 0 ? 1 : 0); }

Number Number::round() const {
  const Number below = floor();
  const Wide rest = numerator_ - Wide{below.numerator_} * denominator_;
  return 2 * rest >= denominator_ ? below + 1 : below;
}

}  // namespace sekundant
