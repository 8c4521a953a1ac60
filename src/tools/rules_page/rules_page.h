// A rule set as players read it, made from the very file that is run.
#pragma once

#include <memory>
#include <string>

#include "base/document/document.h"
#include "base/markup/page.h"
#include "engine/program/program.h"

namespace sekundant {

enum class RulebookDepth : std::uint8_t {
  summary,
  whole,  // With the rule text folded at the end.
};

// How a fight goes, a worked exchange, the moves, the tables, the sheet and the rulings. The exchange and the
// rule text are in that language alone.
Page rulebook_page(const std::shared_ptr<const Program>& program, Language language,
                   RulebookDepth depth = RulebookDepth::whole);

// The declarations, for programs that build their own forms.
Document rulebook_report(const Program& program, Language language);

// A fight file to start from, with a comment on every field.
std::string fight_template(const Program& program, const std::string& rules, Language language, Date today);

}  // namespace sekundant
