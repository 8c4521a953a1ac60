#include "base/numbers/number.h"

#include <gtest/gtest.h>

#include "base/numbers/date.h"

namespace sekundant {
namespace {

Number parsed(std::string_view text) { return Number::parse(text).value(); }

TEST(Number, DecimalsAreExact) {
  EXPECT_EQ(parsed("0.1") + parsed("0.2"), parsed("0.3"));
  EXPECT_EQ(parsed("0.7"), Number::fraction(7, 10));
  EXPECT_EQ(parsed("2.5e-1"), parsed("1/4"));
  EXPECT_EQ(parsed("1.50000000000000000000000"), parsed("3/2"));
  for (const char* text : {"", "-", ".", "1.2.3", "1/0", "1e0.5", "ten"})
    EXPECT_FALSE(Number::parse(text)) << text;
}

TEST(Number, HalvesRoundUp) {
  EXPECT_EQ(parsed("2.5").round(), 3);
  EXPECT_EQ(parsed("-2.5").round(), -2);
  EXPECT_EQ(parsed("-2.6").round(), -3);
  EXPECT_EQ(parsed("-2.5").floor(), -3);
  EXPECT_EQ(parsed("-2.5").ceil(), -2);
}

TEST(Number, PrintsADecimalOnlyWhereItIsExact) {
  EXPECT_EQ(parsed("-1/8").to_string(), "-0.125");
  EXPECT_EQ(parsed("2/6").to_string(), "1/3");
}

TEST(Number, ThrowsRatherThanGoWrong) {
  EXPECT_THROW(Number(INT64_MAX) + 1, ArithmeticError);
  EXPECT_THROW(Number(-INT64_MAX) - 1, ArithmeticError);
  EXPECT_THROW(Number(1) / 0, ArithmeticError);
  EXPECT_THROW(Number::parse("1e999999999"), ArithmeticError);
  EXPECT_EQ(Number::fraction(INT64_MAX, 2) * Number::fraction(2, INT64_MAX), 1);
}

TEST(Date, KnowsTheCalendar) {
  EXPECT_FALSE(Date::of(1996, 2, 30));
  EXPECT_EQ(Date::of(1996, 2, 29)->iso(), "1996-02-29");
  EXPECT_EQ(whole_months(*Date::of(1996, 3, 16), *Date::of(1997, 12, 15)), 20);
  EXPECT_EQ(whole_months(*Date::of(1996, 3, 15), *Date::of(1997, 12, 15)), 21);
}

}  // namespace
}  // namespace sekundant
