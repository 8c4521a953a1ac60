// The controls that describe a fight before it begins. They are named as a fight file's keys, so what they
// send is one. They ask nothing of the club.
#pragma once

#include <vector>

#include "front/site/frame/form.h"

namespace sekundant::web {

// Values to fill them with: the shipped example, or else the rule file's own first one that fits. Null if
// none does.
Document example_fight(const Program& program, Date today);

// `fighter`: a sheet for each, and room to add more, up to `most`.
Html fighter_forms(Form& form, const Program& program, int most);
// The values of a sheet that each fight gives afresh, for a fighter who has the rest already.
Html one_fight_fields(Form& form, const Program& program, const std::string& prefix);
Html date_field(Form& form);
// `settings` and `date`.
Html terms_fields(Form& form, const Program& program, const std::vector<Field>& settings);

}  // namespace sekundant::web
