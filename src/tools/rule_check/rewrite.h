// Changes that the editor makes in a rule file's text for its author. Each leaves the rest as it was typed.
#pragma once

#include <string>

#include "tools/rule_check/rule_check.h"

namespace sekundant {

// The text of the main file with that title. A file that has no title of its own comes back unchanged.
std::string with_title(const Program& program, const std::string& title);
// Rewrites each failing example to expect what came out. One that cannot be played becomes a comment.
std::string with_examples_updated(const Review& review);

}  // namespace sekundant
