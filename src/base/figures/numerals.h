// Measured numbers as people read them.
#pragma once

#include "base/text/text.h"

namespace sekundant {

// With at most so many decimals, and no trailing zeros.
Text rounded(double value, int decimals = 2);
// "35.70%". Only a certainty reads as 0% or 100%.
Text percent(double chance, int decimals = 2);
// A difference between chances, in percentage points: "+4.2".
Text points(double difference);

}  // namespace sekundant
