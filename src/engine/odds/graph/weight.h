// A chance inside the solver: always a double, and an exact fraction too when fractions are wanted.
#pragma once

#include <gmpxx.h>

#include <memory>

#include "engine/odds/dist/weights.h"

namespace sekundant::odds {

struct Weight {
  double value = 0;
  std::shared_ptr<const mpq_class> exact;

  static Weight of(const mpq_class& chance, bool keep_exact) {
    return {to_double(chance), keep_exact ? std::make_shared<const mpq_class>(chance) : nullptr};
  }
  friend Weight operator*(const Weight& a, const Weight& b) {
    return {a.value * b.value, a.exact ? std::make_shared<const mpq_class>(*a.exact * *b.exact) : nullptr};
  }
  Weight& operator+=(const Weight& more) {
    value += more.value;
    if (more.exact)
      exact = std::make_shared<const mpq_class>(exact ? mpq_class(*exact + *more.exact) : *more.exact);
    return *this;
  }
};

}  // namespace sekundant::odds
