// What forms offer to choose from: rule sets, characters, and the terms of a fight.
#pragma once

#include <string>
#include <vector>

#include "club/state/characters.h"
#include "front/site/frame/form.h"
#include "front/site/frame/routes.h"

namespace sekundant::web {

// The input's `rules`, or else the first of the club's rule sets, by use.
club::Rules chosen_rules(Visit& visit);
// Asks for the page at `path` again, under other rules. `more` goes on its query: "&from=text".
Html rules_picker(Visit& visit, const std::string& path, const Program& chosen, const std::string& more = {});
// Of these rules' kind, and neither dead nor retired.
std::vector<club::Character> living_characters(Visit& visit, const Program& program);
// Those of them who are in no fight.
std::vector<club::Character> free_characters(Visit& visit, const Program& program);
// Of the living characters whose ids are in the input's `characters`.
std::vector<Sheet> ticked_sheets(Visit& visit, const Program& program);
Offers offers_of(const std::vector<club::Character>& characters);

// The time for a move, and sealed phrases.
Html fairness_fields(const Visit& visit, Form& form);

// The box for pasted sheets, which names the columns that the club keeps.
Html roster_area(Form& form, const Program& program);

}  // namespace sekundant::web
