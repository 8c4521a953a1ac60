// Good input for each fuzz target, from which the changed inputs are made.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sekundant::test {

std::vector<std::string> seeds_for(std::string_view target);

}  // namespace sekundant::test
