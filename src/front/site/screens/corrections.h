// The keeper's form that corrects a value in a fight.
#pragma once

#include "club/state/fights.h"
#include "front/site/frame/form.h"

namespace sekundant::web {

Html correction_fields(Form& form, const Referee& referee, Language language);
Html correction_form(Visit& visit, const club::Fight& fight);
// Throws a Problem, which that form shows with a box to tick, if the correction that it sent would take a
// fighter out or end the fight and the keeper has not agreed to that.
void expect_confirmed(Visit& visit, const Document& move);

}  // namespace sekundant::web
