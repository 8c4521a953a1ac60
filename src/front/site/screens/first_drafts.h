// What the editor begins with.
#pragma once

#include <optional>
#include <string>

#include "club/state/rule_sets.h"
#include "front/site/frame/visit.h"

namespace sekundant::web {

// The replaced rule text that the input's `earlier` names, if any. Only a keeper may have it.
std::optional<club::EarlierText> earlier_text(Visit& visit);
// That name, with a number after it if the club has such rules already.
std::string free_rules_name(Visit& visit, const std::string& name);
// Its `name`, `source`, `base` and `rules`. It is a guide's listing if the input's `start` is such as
// "tutorial-2", and else an earlier text, the club's own rules, or a copy of a shipped game in the reader's
// language.
Document first_draft(Visit& visit);

}  // namespace sekundant::web
