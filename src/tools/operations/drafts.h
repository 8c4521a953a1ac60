// Rule files that are not yet a rule set: typed into the input, or named by their path.
#pragma once

#include <string>
#include <vector>

#include "tools/operations/request.h"
#include "tools/rule_check/rule_check.h"

namespace sekundant::ops {

// Whether `rules` is meant as a file, and not as the name of a rule set.
bool is_rule_path(std::string_view rules);

// `name`, `source`, and the `rules` whose parts it may use.
std::vector<Parameter> draft_parameters(bool is_required);
Compilation compile_draft(Request& request);
// Throws a Problem if there is no such file.
Compilation compile_rule_file(Request& request, const std::string& path);

// Within the front end's budget.
Review review(Request& request, Compilation compilation);

}  // namespace sekundant::ops
