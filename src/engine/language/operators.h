// The operators of formulas: how each is written, and the opcode that it becomes.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/language/keywords.h"
#include "engine/program/instruction.h"

namespace sekundant {

enum class Operator : std::uint8_t {
  absent,
  plus,
  minus,
  times,
  divided_by,
  power,
  less,
  at_most,
  greater,
  at_least,
  equal,
  unequal,
  logical_and,
  logical_or,
  logical_not,

  count,  // No operator: how many there are.
};

struct OperatorInfo {
  Operator key;
  std::string_view sign;  // Empty if it is written as a keyword.
  std::optional<Op> op;   // None if it takes more than one instruction.
  bool swaps_operands = false;
  std::optional<Keyword> keyword;

  std::string spelling() const { return keyword ? spelling_of(*keyword) : std::string(sign); }
};

inline constexpr auto operator_table = std::to_array<OperatorInfo>({
    {.key = Operator::absent},
    {.key = Operator::plus, .sign = "+", .op = Op::add},
    {.key = Operator::minus, .sign = "-", .op = Op::subtract},
    {.key = Operator::times, .sign = "*", .op = Op::multiply},
    {.key = Operator::divided_by, .sign = "/", .op = Op::divide},
    {.key = Operator::power, .sign = "^"},
    {.key = Operator::less, .sign = "<", .op = Op::less},
    {.key = Operator::at_most, .sign = "<=", .op = Op::at_most},
    {.key = Operator::greater, .sign = ">", .op = Op::less, .swaps_operands = true},
    {.key = Operator::at_least, .sign = ">=", .op = Op::at_most, .swaps_operands = true},
    {.key = Operator::equal, .sign = "==", .op = Op::equal},
    {.key = Operator::unequal, .sign = "!=", .op = Op::unequal},
    {.key = Operator::logical_and, .keyword = Keyword::and_word},
    {.key = Operator::logical_or, .keyword = Keyword::or_word},
    {.key = Operator::logical_not, .op = Op::equal, .keyword = Keyword::not_word},
});
static_assert(has_a_row_for_each_key(operator_table),
              "operator_table needs one row for each Operator, in the order of the enum");

constexpr const OperatorInfo& info_of(Operator written) {
  return operator_table[static_cast<std::size_t>(written)];
}

}  // namespace sekundant
