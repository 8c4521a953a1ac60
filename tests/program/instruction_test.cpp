// The table of opcodes, against what the opcodes really do.
#include "engine/program/instruction.h"

#include <gmock/gmock.h>

#include <optional>
#include <set>

namespace sekundant {
namespace {

enum class Suit : std::uint8_t { clubs, hearts, spades, count };
struct SuitRow {
  Suit key;
};

TEST(OpTable, AMissingOrMisplacedRowIsCaught) {
  using enum Suit;
  EXPECT_TRUE(has_a_row_for_each_key(std::to_array<SuitRow>({{clubs}, {hearts}, {spades}})));
  EXPECT_FALSE(has_a_row_for_each_key(std::to_array<SuitRow>({{clubs}, {hearts}})));
  EXPECT_FALSE(has_a_row_for_each_key(std::to_array<SuitRow>({{clubs}, {spades}})));
  EXPECT_FALSE(has_a_row_for_each_key(std::to_array<SuitRow>({{clubs}, {spades}, {hearts}})));
}

std::optional<Number> result_of(Op op, Number left, Number right) try {
  return calculate(op, left, right);
} catch (const ArithmeticError&) {
  return std::nullopt;
}

TEST(OpTable, SaysWhatEachCalculationDoes) {
  for (const OpInfo& info : op_table) {
    SCOPED_TRACE(info.name);
    if (!info.has(OpInfo::arithmetic)) {
      EXPECT_THROW(calculate(info.key, 1, 1), std::logic_error);
      continue;
    }
    std::vector<Number> values{0, 1, -40, 20'000};
    const bool takes_dates = info.key == Op::year_of || info.key == Op::months_between;
    if (!takes_dates) values.insert(values.end(), {INT64_MAX, -INT64_MAX, Number::fraction(INT64_MAX, 2)});
    bool fails = false;
    bool reads_right = false;
    bool gives_yes_no = true;
    for (const Number left : values) {
      for (const Number right : values) {
        const std::optional<Number> result = result_of(info.key, left, right);
        fails = fails || !result;
        reads_right = reads_right || result != result_of(info.key, left, 0);
        gives_yes_no = gives_yes_no && (result == Number(0) || result == Number(1));
      }
    }
    EXPECT_EQ(info.has(OpInfo::can_fail), fails);
    EXPECT_EQ(info.has(OpInfo::reads_right), reads_right);
    EXPECT_EQ(info.has(OpInfo::gives_yes_no), gives_yes_no);
  }
}

TEST(OpTable, EachRowIsConsistent) {
  std::set<std::string_view> names;
  for (const OpInfo& info : op_table) {
    SCOPED_TRACE(info.name);
    EXPECT_TRUE(names.insert(info.name).second);
    const bool jumps = info.flow == OpInfo::Flow::jump || info.flow == OpInfo::Flow::next_or_jump;
    EXPECT_EQ(jumps, info.detail == OpInfo::Detail::address);
    EXPECT_EQ(info.flow == OpInfo::Flow::choice, info.detail == OpInfo::Detail::choice);
    // The analysis asks whether a result is live at the next address.
    EXPECT_TRUE(!info.has(OpInfo::writes_result) || info.flow == OpInfo::Flow::next);
    for (const OpInfo::Property of_a_driver :
         {OpInfo::rolls, OpInfo::only_tells, OpInfo::ends_odds, OpInfo::takes_state, OpInfo::gives_verdict}) {
      EXPECT_TRUE(!info.has(of_a_driver) || info.has(OpInfo::stops));
    }
  }
}

}  // namespace
}  // namespace sekundant
