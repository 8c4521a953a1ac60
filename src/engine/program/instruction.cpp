#include "engine/program/instruction.h"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "base/numbers/date.h"

namespace sekundant {

Number calculate(Op op, Number left, Number right) {
  switch (op) {
    case Op::copy: return left;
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
    default: throw_unhandled(op);
  }
}

void throw_unhandled(Op op) { throw std::logic_error("unhandled opcode " + std::string(info_of(op).name)); }

}  // namespace sekundant
