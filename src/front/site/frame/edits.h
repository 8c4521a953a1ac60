// What a user changed in a form that edits something stored. A form may lie open for days, so it carries what
// it showed, and whatever he left alone is not written back.
#pragma once

#include <string>

#include "front/site/frame/routes.h"

namespace sekundant::web {

inline constexpr const char* edit_origin_key = "_origin";

// What such a form carries: the values that it was made from, and what it would send if nobody touched it.
std::string edit_origin(const Document& stored, const std::string& untouched);
// The same for a form that is drawn again after a refusal. If that told of another's change, a second Save
// goes through.
std::string edit_origin_after(const Visit& visit, const Document& stored);

// The input without what was left alone; all of it if no such form sent it. `stored` has the form's values as
// they are now. Throws a Problem at a field that somebody else has changed too. Call it within
// save_edit().
Document changes_in(const Visit& visit, const Document& stored);
// The same, with the stored values in place of what was left alone.
Document with_changes(const Visit& visit, const Document& stored);

// Makes the input and performs the action in one transaction, so that nothing changes in between.
Document save_edit(Visit& visit, const club::Action& action, const std::function<Document()>& input);

}  // namespace sekundant::web
