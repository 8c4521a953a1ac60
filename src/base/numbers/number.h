// Exact arithmetic: fractions of 64-bit integers that throw instead of going wrong.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace sekundant {

// Whoever knows which formula was being worked out turns this into a message.
class ArithmeticError : public std::runtime_error {
 public:
  enum class Cause : std::uint8_t { overflow, division_by_zero };
  explicit ArithmeticError(Cause why)
      : std::runtime_error(why == Cause::overflow ? "overflow" : "division by zero"), cause(why) {}
  Cause cause;
};

// Always in lowest terms, with a positive denominator. The numerator is never the lowest int64_t.
class Number {
 public:
  constexpr Number() = default;
  constexpr Number(std::int64_t whole) : numerator_(whole) {}
  static Number fraction(std::int64_t numerator, std::int64_t denominator);
  // Reads "-12", "0.7", "1e3" or "3/8" exactly. Nothing if it is not a number; throws if it does not fit.
  static std::optional<Number> parse(std::string_view text);

  constexpr std::int64_t numerator() const { return numerator_; }
  constexpr std::int64_t denominator() const { return denominator_; }
  constexpr bool is_whole() const { return denominator_ == 1; }
  constexpr bool is_zero() const { return numerator_ == 0; }
  // For numbers that stand for a place in a list: a fighter, an item, a word.
  constexpr int index() const { return static_cast<int>(numerator_); }
  double to_double() const { return static_cast<double>(numerator_) / static_cast<double>(denominator_); }
  // A decimal where one is exact ("0.7"), else a fraction ("1/3").
  std::string to_string() const;

  Number floor() const;
  Number ceil() const { return -(-*this).floor(); }
  Number round() const;  // Halves go up.
  Number abs() const { return numerator_ < 0 ? -*this : *this; }

  constexpr Number operator-() const { return {-numerator_, denominator_}; }
  friend Number operator+(Number a, Number b) {
    std::int64_t sum = 0;
    if (a.is_whole() && b.is_whole() && !__builtin_add_overflow(a.numerator_, b.numerator_, &sum) &&
        sum != INT64_MIN) {
      return sum;
    }
    return reduced(Wide{a.numerator_} * b.denominator_ + Wide{b.numerator_} * a.denominator_,
                   Wide{a.denominator_} * b.denominator_);
  }
  friend Number operator-(Number a, Number b) { return a + -b; }
  friend Number operator*(Number a, Number b) {
    return reduced(Wide{a.numerator_} * b.numerator_, Wide{a.denominator_} * b.denominator_);
  }
  friend Number operator/(Number a, Number b) {
    return reduced(Wide{a.numerator_} * b.denominator_, Wide{a.denominator_} * b.numerator_);
  }
  friend constexpr bool operator==(Number a, Number b) = default;
  friend constexpr std::strong_ordering operator<=>(Number a, Number b) {
    return Wide{a.numerator_} * b.denominator_ <=> Wide{b.numerator_} * a.denominator_;
  }

 private:
  using Wide = __int128_t;
  constexpr Number(std::int64_t numerator, std::int64_t denominator)
      : numerator_(numerator), denominator_(denominator) {}
  static Number reduced(Wide numerator, Wide denominator);

  std::int64_t numerator_ = 0;
  std::int64_t denominator_ = 1;
};

}  // namespace sekundant
