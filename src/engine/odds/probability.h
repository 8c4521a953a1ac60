// A chance, as results give it.
#pragma once

#include <string>

#include "base/numbers/number.h"

namespace sekundant {

struct Probability {
  double value = 0;
  std::string fraction;  // In lowest terms, such as "3/8". Empty unless fractions were asked for.
};

struct Outcome {
  Number value;
  Probability chance;
};

}  // namespace sekundant
