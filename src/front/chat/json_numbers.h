// Numbers out of JSON. Both give 0 for a value that is missing or is no number.
#pragma once

#include <charconv>

#include "base/document/document.h"

namespace sekundant::chat {

inline std::int64_t whole_in(const Document& value) { return value.number().value_or(0).numerator(); }

// It also reads digits that came as a text, such as a header's.
inline double real_in(const Document& value) {
  const std::string& digits = value.text();
  double real = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), real);
  return real;
}

}  // namespace sekundant::chat
