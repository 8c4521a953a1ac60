// A fight as JSON: what programs read.
#pragma once

#include "base/document/document.h"
#include "engine/referee/referee.h"

namespace sekundant {

// The language is that of each event's `text`. Events before `first_event` are left out.
Document fight_report(const Referee& referee, Language language, std::size_t first_event = 0);

// A word by its id, a fighter by his name, a number as a number.
Document document_of(const Program& program, const Event::Reading& reading);

}  // namespace sekundant
