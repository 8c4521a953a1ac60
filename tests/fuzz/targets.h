// Each parser as a function of any bytes. A Problem is an answer; a crash or any other exception is a fault.
#pragma once

#include <string_view>

namespace sekundant::test {

// `target` is rules, odds, dice, fight, roster or proof. Returns whether the bytes were accepted.
bool feed(std::string_view target, std::string_view bytes);

}  // namespace sekundant::test
