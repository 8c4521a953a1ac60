#pragma once

#include <string>

#include "base/text/problem.h"

namespace sekundant::test {

// The English text of the Problem that the work throws, to match against what it should name.
template <typename Work>
std::string problem_of(Work work) {
  try {
    work();
  } catch (const Problem& problem) {
    return problem.what();
  }
  return "(nothing was refused)";
}

}  // namespace sekundant::test
