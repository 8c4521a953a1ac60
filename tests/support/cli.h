// Runs the command line inside the test's own process.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/document/document.h"

namespace sekundant::test {

// 2026-12-25 at noon in Greenwich.
inline constexpr std::int64_t test_time = 1'798'200'000;

struct Ran {
  int status = 0;
  std::string out;
  std::string err;

  // Fails the test, with what the command said, unless it succeeded.
  Document json() const;
};

Ran run_cli(const std::vector<std::string>& arguments, const std::string& input = {},
            std::int64_t now = test_time);

}  // namespace sekundant::test
