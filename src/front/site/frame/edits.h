// What a user changed in a form that edits something stored. A form may lie open for days, so it carries what
// it showed, and whatever he left alone is not written back.
//
// Say the form showed rank 1 and age 20, and he sends rank 2 and age 20. Only the rank is saved, so another
// keeper's change to the age stays. If the other has changed the rank too, the form is refused at that field.
#pragma once

#include <string>

#include "front/site/frame/routes.h"

namespace sekundant::web {

inline constexpr const char* edit_origin_key = "_origin";

// What such a form carries: the values that it was made from, and what it would send if nobody touched it.
std::string edit_origin(const Document& stored, const std::string& untouched);
// The same for a form that is drawn again after a refusal. If the refusal was about somebody else's change,
// the user has now seen it, and a second Save goes through.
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
