// Whom the designer's tools study: the club's characters, sheets that are filled in, or a pasted roster. The
// input's `from` says which.
#pragma once

#include <string>

#include "front/site/frame/form.h"
#include "tools/design/study.h"

namespace sekundant::web {

// "club", "forms" or "text".
std::string fighter_source(const Document& input);
// Puts the present source's values `aside`, and takes up the other's, or else its first ones.
void change_source(Visit& visit, const Program& program, const std::string& source);
// Gives a page that was asked for with no fighters its first ones.
void begin_with_fighters(Visit& visit, const Program& program);
// Puts the sheets of the ticked characters in the place of their ids.
void spell_out_characters(Visit& visit);

// Tabs that send `to_source`, then the fighters, the settings and the date.
Html source_fields(Visit& visit, Form& form, const Program& program);

struct ChosenFighters {
  Study study;  // It has no settings.
  std::vector<Text> warnings;
};
// Throws a Problem that names the control.
ChosenFighters chosen_fighters(Visit& visit);

}  // namespace sekundant::web
