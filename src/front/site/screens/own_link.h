// One's own link: another copy of it, and the proof that it was saved.
#pragma once

#include "front/site/frame/visit.h"

namespace sekundant::web {

// Says why the link matters, and offers to show it.
Html show_link_form(Visit& visit);
// Nothing once he has shown that he has his link.
Html unsaved_link_row(const Visit& visit);

}  // namespace sekundant::web
