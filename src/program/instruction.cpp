#include "program/instruction.h"

#include <algorithm>
#include <array>

#include "numbers/date.h"

namespace sekundant {

Number calculate(Op op, Number left, Number right) {
  switch (op) {
    case Op::add: return left + right;
    case Op::subtract: return left - right;
    case Op::multiply: return left * right;
    case Op::divide: return left / right;
    case Op::minimum: return std::min(left, right);
    case Op::maximum: return std::max(left, right);
    case Op::floor: return left.floor();
    case Op::ceil: return left.ceil();
    case Op::round: return left.round();
    case Op::absolute: return left.abs();
    case Op::less: return left < right ? 1 : 0;
    case Op::at_most: return left <= right ? 1 : 0;
    case Op::equal: return left == right ? 1 : 0;
    case Op::unequal: return left != right ? 1 : 0;
    case Op::year_of: return Date{left.numerator()}.year();
    case Op::months_between: return whole_months({left.numerator()}, {right.numerator()});
    default: return left;
  }
}

std::string_view name_of(Op op) {
  constexpr auto names = std::to_array<std::string_view>(
      {"copy",        "add",     "subtract",       "multiply", "divide", "minimum", "maximum",
       "floor",       "ceil",    "round",          "absolute", "less",   "at_most", "equal",
       "unequal",     "year_of", "months_between", "load",     "store",  "jump",    "jump_if",
       "jump_unless", "roll",    "roll_written",   "choose",   "accept", "refuse",  "note",
       "checkpoint",  "tick",    "finish",         "halt"});
  static_assert(names.size() == static_cast<std::size_t>(Op::halt) + 1);
  return names[static_cast<std::size_t>(op)];
}

}  // namespace sekundant
